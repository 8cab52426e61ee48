package flatshade.stackmates.rules.building;

import flatshade.stackmates.content.Content;
import flatshade.stackmates.content.Measures;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.pad.Slots;
import flatshade.stackmates.rules.movement.Driving;
import flatshade.stackmates.state.Crate;
import flatshade.stackmates.state.MatchState;
import flatshade.stackmates.state.Pad;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Unit;
import java.util.List;

/**
 * The pick button: which column a carried crate snaps to, which stack a tower makes, what a build's
 * bubble offers, and which seat a rider has.
 */
public final class Picking {
  private final MatchState match;
  private final Reach reach;

  public Picking(MatchState match, Reach reach) {
    this.match = match;
    this.reach = reach;
  }

  public void tick(Unit unit) {
    trackSnap(unit);
    if (unit.presses.take(Controls.PICK)) {
      pick(unit);
    }
  }

  private void trackSnap(Unit unit) {
    unit.stackPick = unit.tower.isEmpty() ? 0 : unit.stackPick;
    boolean snapping = unit.carried instanceof Crate && isNearAPad(unit);
    Prompt prompt = snapping ? reach.action(unit) : null;
    int slot = prompt != null && prompt.verb == Prompt.Verb.STACK ? prompt.slot : Slots.NONE;
    unit.snappedColumn = slot == Slots.NONE ? Slots.NONE : Slots.column(slot);
    if (slot == Slots.NONE) {
      unit.chosenColumn = Slots.NONE;
    }
  }

  private boolean isNearAPad(Unit unit) {
    for (int i = 0; i < match.pads.size(); i++) {
      if (unit.distanceTo(match.pads.get(i)) <= Measures.SNAP_RANGE) {
        return true;
      }
    }
    return false;
  }

  private void pick(Unit unit) {
    // A press that was kept waiting must not take the argument of some later button.
    int choice = unit.command.has(Controls.PICK) ? unit.command.argument() : 0;
    boolean picked =
        choice == 0
            ? nextColumn(unit) || nextStack(unit) || nextAtBubble(unit) || Driving.changeSeats(unit)
            : choose(unit.team, choice);
    if (picked) {
      match.events.add(new Event.Picked(match.ticks, unit.spot(), unit.id));
    }
  }

  private boolean choose(Team team, int choice) {
    int index = (choice - 1) >>> 1;
    Content content = match.content;
    if (choice == Controls.pickSpecialist(index) && index < content.specialists.size()) {
      team.specialist = content.specialists.get(index);
    } else if (choice == Controls.pickVehicle(index) && index < match.vehicleChoices.size()) {
      team.vehicle = match.vehicleChoices.get(index);
    } else {
      return false;
    }
    return true;
  }

  private boolean nextColumn(Unit unit) {
    Pad pad = reach.action(unit).pad;
    if (pad == null || unit.snappedColumn == Slots.NONE) {
      return false;
    }
    int column = unit.snappedColumn;
    do {
      column = (column + 1) % Slots.COLUMNS;
    } while (Slots.lowestFree(pad.slots(), column) == Slots.NONE);
    unit.chosenColumn = column;
    unit.snappedColumn = column;
    return true;
  }

  private boolean nextStack(Unit unit) {
    boolean planning = reach.action(unit).target == unit;
    unit.stackPick += planning ? 1 : 0;
    return planning;
  }

  private boolean nextAtBubble(Unit unit) {
    Team team = unit.team;
    for (int i = 0; i < match.pads.size(); i++) {
      Pad pad = match.pads.get(i);
      // The biggest build comes first, and only the biggest recipes offer a choice.
      if (pad.slots() != 0 && unit.distanceTo(pad) <= Measures.PICKING_RANGE) {
        Recipe.Product product = pad.builds().get(0).recipe().product();
        if (product == Recipe.Product.SPECIALIST) {
          team.specialist = after(team.specialist, match.content.specialists);
          return true;
        }
        if (product == Recipe.Product.VEHICLE) {
          team.vehicle = after(team.vehicle, match.vehicleChoices);
          return true;
        }
      }
    }
    return false;
  }

  private static <T> T after(T current, List<T> choices) {
    return choices.get((choices.indexOf(current) + 1) % choices.size());
  }
}
