package flatshade.stackmates.match;

import flatshade.engine.play.Command;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.pad.Recipe;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Passes people's commands to their units, and carries out switches, orders, joins and leaves. */
final class Seating {
  private static final int MOURNING_TICKS = 40;

  /** An attack order finds an enemy this near the point aimed at. */
  private static final double POINTING_SLACK = 4;

  private static final double FURTHEST_ORDER = 20;
  private static final List<Order.Kind> KINDS = List.of(Order.Kind.values());

  private final Match match;
  private final List<Entity> nearby = new ArrayList<>();

  Seating(Match match) {
    this.match = match;
  }

  void gatherCommands(List<Command> commands, List<Pilot> pilots) {
    for (int i = 0; i < pilots.size(); i++) {
      pilots.get(i).think();
    }
    for (int i = 0; i < match.units.size(); i++) {
      Unit unit = match.units.get(i);
      Seat seat = match.seatOf(unit);
      unit.command =
          seat == null ? pilots.get(unit.team.index()).command(unit) : of(seat.index(), commands);
    }
  }

  private static Command of(int seat, List<Command> commands) {
    return seat < commands.size() ? commands.get(seat) : Command.IDLE;
  }

  void obey(List<Command> commands) {
    int count = match.seats.size();
    for (int i = 0; i < count; i++) {
      obey(match.seats.get(i), of(i, commands));
    }
    Command newcomer = of(count, commands);
    int team = newcomer.argument();
    if (newcomer.has(Controls.JOIN)
        && count < Seat.MOST
        && team >= 0
        && team < match.teams.size()) {
      match.seats.add(new Seat(count, match.teams.get(team)));
    }
  }

  private void obey(Seat seat, Command command) {
    int pressed = command.buttons() & ~seat.heldButtons;
    seat.heldButtons = command.buttons();
    if ((pressed & Controls.LEAVE) != 0) {
      seat.present = false;
      seat.unit = null;
    } else if ((pressed & Controls.JOIN) != 0) {
      seat.present = true;
    }
    Unit unit = seat.unit;
    if (unit != null && (pressed & Controls.ORDER) != 0) {
      order(unit, command);
    }
    if (seat.present && (pressed & Controls.SWITCH) != 0) {
      take(seat, next(seat, command.argument()));
    }
  }

  /** The unit with an id, or for 0 the one after the seat's own. */
  private @Nullable Unit next(Seat seat, int id) {
    List<Unit> units = seat.team().units;
    int start = units.indexOf(seat.unit) + 1;
    for (int i = 0; i < units.size(); i++) {
      Unit unit = units.get((start + i) % units.size());
      if (isFree(unit) && (id == 0 || unit.id == id)) {
        return unit;
      }
    }
    return null;
  }

  private boolean isFree(Unit unit) {
    return !unit.guest && match.seatOf(unit) == null;
  }

  private void take(Seat seat, @Nullable Unit unit) {
    if (unit == null) {
      return;
    }
    // Those who followed the player go on doing so, whichever unit the player is.
    for (int i = 0; i < seat.team().units.size(); i++) {
      Unit mate = seat.team().units.get(i);
      if (!mate.guest && seat.unit != null && mate.order.target() == seat.unit) {
        mate.order = Order.follow(unit);
      }
    }
    unit.order = Order.FREE;
    seat.unit = unit;
    seat.mourning = 0;
    match.events.add(Event.Kind.SWITCHED, unit).sized(seat.index());
  }

  void placeFirstSeat(@Nullable Place place) {
    Unit unit = match.seats.isEmpty() ? null : match.seats.get(0).unit;
    if (unit != null && place != null) {
      match.movement.putBack(unit.body(), place.x(), place.y(), place.z());
    }
  }

  void fillSeats() {
    for (int i = 0; i < match.seats.size(); i++) {
      Seat seat = match.seats.get(i);
      if (seat.unit != null && seat.unit.gone) {
        seat.unit = null;
        seat.mourning = MOURNING_TICKS;
      }
      if (seat.mourning > 0) {
        seat.mourning--;
      } else if (seat.present && seat.unit == null) {
        take(seat, next(seat, 0));
      }
    }
  }

  private void order(Unit leader, Command command) {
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
      if (all ? isFree(mate) : mate == chosen) {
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
      if (isFree(mate) && cost < bestCost) {
        best = mate;
        bestCost = cost;
      }
    }
    return best;
  }
}
