package flatshade.stackmates.rules.seats;

import flatshade.engine.play.Command;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.rules.bodies.Roster;
import flatshade.stackmates.state.MatchState;
import flatshade.stackmates.state.Order;
import flatshade.stackmates.state.Seat;
import flatshade.stackmates.state.Unit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Passes people's commands to their units, and carries out switches, joins and leaves. */
public final class Seating {
  private static final int LINGER_TICKS = 40;

  private final MatchState match;
  private final Roster roster;
  private final Ordering ordering;

  public Seating(MatchState match, Roster roster, Ordering ordering) {
    this.match = match;
    this.roster = roster;
    this.ordering = ordering;
  }

  /** A seat's command, which is idle if it was left out. */
  public static Command commandOf(int seat, List<Command> commands) {
    return seat < commands.size() ? commands.get(seat) : Command.IDLE;
  }

  public void obey(List<Command> commands) {
    int count = match.seats.size();
    for (int i = 0; i < count; i++) {
      obey(match.seats.get(i), commandOf(i, commands));
    }
    Command newcomer = commandOf(count, commands);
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
      ordering.give(unit, command);
    }
    if (seat.present && (pressed & Controls.SWITCH) != 0) {
      take(seat, next(seat, command.argument()));
    }
  }

  /** The unit with an id, or for 0 the one after the seat's own. */
  private @Nullable Unit next(Seat seat, int id) {
    List<Unit> units = seat.team.units;
    int start = units.indexOf(seat.unit) + 1;
    for (int i = 0; i < units.size(); i++) {
      Unit unit = units.get((start + i) % units.size());
      if (match.isFree(unit) && (id == 0 || unit.id == id)) {
        return unit;
      }
    }
    return null;
  }

  private void take(Seat seat, @Nullable Unit unit) {
    if (unit == null) {
      return;
    }
    // Those who followed the player go on doing so, whichever unit the player is.
    for (int i = 0; i < seat.team.units.size(); i++) {
      Unit mate = seat.team.units.get(i);
      if (!mate.guest && seat.unit != null && mate.order.target() == seat.unit) {
        mate.order = Order.follow(unit);
      }
    }
    unit.order = Order.FREE;
    seat.unit = unit;
    seat.lingerTicks = 0;
    match.events.add(new Event.Switched(match.ticks, unit.spot(), seat.index, unit.id));
  }

  public void placeFirstSeat(@Nullable Place place) {
    Unit unit = match.seats.isEmpty() ? null : match.seats.get(0).unit;
    if (unit != null && place != null) {
      roster.putBack(unit.body(), place.x(), place.y(), place.z());
    }
  }

  public void fillSeats() {
    for (int i = 0; i < match.seats.size(); i++) {
      Seat seat = match.seats.get(i);
      if (seat.unit != null && seat.unit.gone) {
        seat.unit = null;
        seat.lingerTicks = LINGER_TICKS;
      }
      if (seat.lingerTicks > 0) {
        seat.lingerTicks--;
      } else if (seat.present && seat.unit == null) {
        take(seat, next(seat, 0));
      }
    }
  }
}
