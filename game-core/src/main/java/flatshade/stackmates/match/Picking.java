package flatshade.stackmates.match;

import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.pad.Slots;
import flatshade.stackmates.tables.Balance;
import flatshade.stackmates.tables.UnitClass;
import flatshade.stackmates.tables.VehicleType;
import java.util.List;

/** The pick button: which column a carried crate snaps to, and what a build's bubble offers. */
final class Picking {
  private final Match match;

  Picking(Match match) {
    this.match = match;
  }

  void tick(Unit unit) {
    trackSnap(unit);
    if (unit.presses.take(Controls.PICK)) {
      pick(unit);
    }
  }

  private void trackSnap(Unit unit) {
    boolean snapping = unit.carried instanceof Crate && isNearAPad(unit);
    int slot = snapping ? match.reach.action(unit).slot : Slots.NONE;
    unit.snappedColumn = slot == Slots.NONE ? Slots.NONE : Slots.column(slot);
    if (slot == Slots.NONE) {
      unit.chosenColumn = Slots.NONE;
    }
  }

  private boolean isNearAPad(Unit unit) {
    for (int i = 0; i < match.pads.size(); i++) {
      if (unit.distanceTo(match.pads.get(i)) <= Balance.SNAP_RANGE) {
        return true;
      }
    }
    return false;
  }

  private void pick(Unit unit) {
    // A press that was kept waiting must not take the argument of some later button.
    int choice = unit.command.has(Controls.PICK) ? unit.command.argument() : 0;
    boolean picked =
        choice == 0 ? nextColumn(unit) || nextAtBubble(unit) : choose(unit.team, choice);
    if (picked) {
      match.events.add(Event.Kind.PICKED, unit);
    }
  }

  private static boolean choose(Team team, int choice) {
    int specialist = choice - Controls.FIRST_SPECIALIST;
    int vehicle = choice - Controls.FIRST_VEHICLE;
    if (specialist >= 0 && specialist < UnitClass.SPECIALISTS.size()) {
      team.specialist = UnitClass.SPECIALISTS.get(specialist);
    } else if (vehicle >= 0 && vehicle < VehicleType.ALL.size()) {
      team.vehicle = VehicleType.ALL.get(vehicle);
    } else {
      return false;
    }
    return true;
  }

  private boolean nextColumn(Unit unit) {
    Pad pad = match.reach.action(unit).pad;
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

  private boolean nextAtBubble(Unit unit) {
    Team team = unit.team;
    for (int i = 0; i < match.pads.size(); i++) {
      Pad pad = match.pads.get(i);
      // The biggest build comes first, and only the biggest recipes offer a choice.
      if (pad.slots() != 0 && unit.distanceTo(pad) <= Balance.PICKING_RANGE) {
        Recipe.Product product = pad.builds().get(0).recipe().product();
        if (product == Recipe.Product.SPECIALIST) {
          team.specialist = after(team.specialist, UnitClass.SPECIALISTS);
          return true;
        }
        if (product == Recipe.Product.VEHICLE) {
          team.vehicle = after(team.vehicle, VehicleType.ALL);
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
