package flatshade.stackmates.match;

import flatshade.engine.play.Command;
import flatshade.stackmates.pad.Recipe;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a person's order button into {@link Order}s for their team-mates. */
final class Ordering {
  /** An attack order finds an enemy this near the point aimed at. */
  private static final double POINTING_SLACK = 4;

  private static final double FURTHEST_ORDER = 20;
  private static final List<Order.Kind> KINDS = List.of(Order.Kind.values());

  private final Match match;
  private final List<Entity> nearby = new ArrayList<>();

  Ordering(Match match) {
    this.match = match;
  }

  void give(Unit leader, Command command) {
    int kindIndex = command.argument() & Controls.ORDER_KIND_BITS;
    int recipeIndex = command.argument() >>> Controls.ORDER_RECIPE_SHIFT;
    if (kindIndex >= KINDS.size() || recipeIndex >= Recipe.ALL.size()) {
      return;
    }
    Order.Kind kind = KINDS.get(kindIndex);
    Order order = describe(kind, leader);
    boolean all = (command.argument() & Controls.ORDER_ALL) != 0;
    if (kind == Order.Kind.BUILD) {
      leader.team.plan = Recipe.ALL.get(recipeIndex);
    } else if (kind == Order.Kind.FREE && all) {
      leader.team.plan = null;
    }
    Unit chosen = all ? null : nearestMate(leader, kind);
    for (int i = 0; i < leader.team.units.size(); i++) {
      Unit mate = leader.team.units.get(i);
      if (all ? match.seating.isFree(mate) : mate == chosen) {
        mate.order = order;
        match.events.add(Event.Kind.ORDERED, mate).by(leader).to(order.x(), leader.y, order.z());
      }
    }
  }

  private Order describe(Order.Kind kind, Unit leader) {
    double x = Controls.aimedX(leader);
    double z = Controls.aimedZ(leader);
    if (leader.distanceTo(x, z) > FURTHEST_ORDER || !match.arena().bounds().contains(x, z)) {
      x = leader.x;
      z = leader.z;
    }
    return switch (kind) {
      case FREE -> Order.FREE;
      case BUILD -> Order.BUILD;
      case FOLLOW -> Order.follow(leader);
      case HOLD -> Order.hold(x, z);
      case ATTACK -> attack(leader, x, z);
    };
  }

  private Order attack(Unit leader, double x, double z) {
    boolean pointed = Controls.points(leader.command);
    match.near(x, z, pointed ? POINTING_SLACK : FURTHEST_ORDER, nearby);
    Actor best = null;
    for (int i = 0; i < nearby.size(); i++) {
      if (nearby.get(i) instanceof Actor actor
          && match.aiming.isTarget(actor, leader.team)
          && (best == null || actor.distanceTo(x, z) < best.distanceTo(x, z))) {
        best = actor;
      }
    }
    return best == null ? new Order(Order.Kind.ATTACK, null, x, z) : Order.attack(best);
  }

  /**
   * Prefers one who has some other kind of order, so that repeated taps reach one after another.
   */
  private @Nullable Unit nearestMate(Unit leader, Order.Kind kind) {
    Unit best = null;
    double bestCost = Double.MAX_VALUE;
    for (int i = 0; i < leader.team.units.size(); i++) {
      Unit mate = leader.team.units.get(i);
      double cost = leader.distanceTo(mate) + (mate.order.kind() == kind ? 1000 : 0);
      if (match.seating.isFree(mate) && cost < bestCost) {
        best = mate;
        bestCost = cost;
      }
    }
    return best;
  }
}
