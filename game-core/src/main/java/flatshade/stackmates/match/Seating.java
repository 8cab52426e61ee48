package flatshade.stackmates.match;

import flatshade.engine.play.Command;
import flatshade.stackmates.arena.Place;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Passes people's commands to their units, and carries out switches, joins and leaves. */
final class Seating {
  private static final int MOURNING_TICKS = 40;

  private final Match match;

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
      match.ordering.give(unit, command);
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

  /** Whether a person could take it over, or give it an order. */
  boolean isFree(Unit unit) {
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
}
