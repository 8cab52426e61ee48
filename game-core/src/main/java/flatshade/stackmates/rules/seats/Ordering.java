package flatshade.stackmates.rules.seats;

import flatshade.engine.play.Command;
import flatshade.engine.state.Cache;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.rules.combat.Aiming;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.MatchState;
import flatshade.stackmates.state.Order;
import flatshade.stackmates.state.Unit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a person's order button into {@link Order}s for their team-mates. */
public final class Ordering {
  /** An attack order finds an enemy this near the point aimed at. */
  private static final double POINTING_SLACK = 4;

  private static final double FURTHEST_ORDER = 20;

  private final MatchState match;
  private final Aiming aiming;
  @Cache private final List<Entity> nearby = new ArrayList<>();

  public Ordering(MatchState match, Aiming aiming) {
    this.match = match;
    this.aiming = aiming;
  }

  void give(Unit leader, Command command) {
    int kindIndex = command.argument() & Controls.ORDER_KIND_BITS;
    int recipeIndex = command.argument() >>> Controls.ORDER_RECIPE_SHIFT;
    if (kindIndex >= Order.Kind.ALL.size() || recipeIndex >= Recipe.ALL.size()) {
      return;
    }
    Order.Kind kind = Order.Kind.ALL.get(kindIndex);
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
      if (all ? match.isFree(mate) : mate == chosen) {
        mate.order = order;
        match.events.add(new Event.Ordered(match.ticks, mate.spot(), mate.id, leader.id));
      }
    }
  }

  private Order describe(Order.Kind kind, Unit leader) {
    double x = Controls.aimedX(leader);
    double z = Controls.aimedZ(leader);
    if (leader.distanceTo(x, z) > FURTHEST_ORDER || !match.arena.bounds().contains(x, z)) {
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
          && aiming.isTarget(actor, leader.team)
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
      if (match.isFree(mate) && cost < bestCost) {
        best = mate;
        bestCost = cost;
      }
    }
    return best;
  }
}
