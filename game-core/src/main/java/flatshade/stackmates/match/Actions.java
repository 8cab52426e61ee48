package flatshade.stackmates.match;

import static java.util.Objects.requireNonNull;

import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.pad.Slots;
import flatshade.stackmates.tables.Balance;
import flatshade.stackmates.tables.Stat;
import flatshade.stackmates.tables.UnitClass;
import flatshade.stackmates.tables.UnitClass.Talent;
import flatshade.stackmates.tables.VehicleType;
import java.util.List;

/** Carries out a unit's presses: the context action, kicks, throws, drops and picks. */
final class Actions {
  private static final double KICK_SHOVE = 8;
  private static final double KICK_LIFT = 4;

  /** Boots do half as much to buildings and vehicles, except for the armoured heavy's. */
  private static final int HARD_TARGET_DIVISOR = 2;

  /** A bubble can be picked at from this far. */
  private static final double PICKING_RANGE = 7;

  private final Match match;

  Actions(Match match) {
    this.match = match;
  }

  void tick(Unit unit) {
    trackSnap(unit);
    Presses presses = unit.presses;
    if (presses.take(Controls.PICK)) {
      pick(unit);
    }
    if (presses.waiting(Controls.ACT) && act(unit, match.reach.action(unit))) {
      presses.take(Controls.ACT);
    }
    if (match.ticks - unit.kickedTick >= kickDelay(unit) && presses.take(Controls.KICK)) {
      kick(unit, match.reach.kick(unit));
    }
    if (unit.carried != null && presses.take(Controls.FIRE)) {
      match.throwing.hurl(unit);
    }
    if (presses.take(Controls.DROP) && unit.vehicle == null) {
      match.gear.dropWeapon(unit);
    }
  }

  /** Builds open as fast as the button is pressed; only blows have to wait. */
  private int kickDelay(Unit unit) {
    boolean opening =
        unit.presses.waiting(Controls.KICK) && match.reach.kick(unit).verb == Prompt.Verb.OPEN;
    return opening ? Balance.KICK_TICKS / 4 : Balance.KICK_TICKS;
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

  private boolean act(Unit unit, Prompt prompt) {
    Entity target = prompt.target;
    Pad pad = prompt.pad;
    switch (prompt.verb) {
      case LIFT, STEAL -> {
        if (pad != null) {
          match.workshop.unstack(unit, pad, prompt.slot);
        }
        match.loads.lift(unit, (Load) requireNonNull(target));
      }
      case STACK -> match.workshop.stack(handOver(unit), requireNonNull(pad), prompt.slot);
      case REPAIR ->
          match.workshop.repair(unit, handOver(unit), (Structure) requireNonNull(target));
      case PUT_DOWN -> match.loads.putDown(unit);
      case SWAP -> match.gear.takeWeapon(unit, (Pickup) requireNonNull(target));
      case BOARD -> match.driving.board(unit, (Vehicle) requireNonNull(target));
      case LEAVE -> match.driving.leave(unit);
      default -> {
        return false;
      }
    }
    return true;
  }

  /** Takes the crate from a unit's hands, or from its vehicle. */
  private static Crate handOver(Unit unit) {
    Vehicle vehicle = unit.vehicle;
    Load load = vehicle == null ? unit.carried : vehicle.cargo.remove(vehicle.cargo.size() - 1);
    unit.carried = null;
    requireNonNull(load).handler = unit;
    return (Crate) load;
  }

  private void kick(Unit unit, Prompt prompt) {
    unit.kickedTick = match.ticks;
    unit.team.count(Stat.KICKS, 1);
    if (prompt.verb != Prompt.Verb.NONE) {
      unit.yaw = unit.headingTo(prompt);
    }
    match.events.add(Event.Kind.KICKED, unit).by(prompt.target);
    if (prompt.pad != null && prompt.build != null) {
      match.workshop.open(unit, prompt.pad, prompt.build);
    } else if (prompt.target instanceof Crate crate) {
      match.gear.breakOpen(crate, unit);
    } else if (prompt.target instanceof Actor victim) {
      strike(unit, victim);
    }
  }

  private void strike(Unit unit, Actor victim) {
    int damage = unit.unitClass.kickDamage();
    if (victim instanceof Unit rival) {
      if (!rival.shielded()) {
        match.loads.fumble(rival);
        match.movement.knock(rival, unit.x, unit.z, KICK_SHOVE, KICK_LIFT);
        if (unit.has(Talent.HIDES)) {
          match.gear.snatch(unit, rival);
        }
      }
    } else {
      damage = unit.has(Talent.ENDURES) ? damage * 3 / 2 : damage / HARD_TARGET_DIVISOR;
    }
    match.damage.hurt(victim, damage, unit);
  }

  private void pick(Unit unit) {
    int choice = unit.command.argument();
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
      if (pad.slots() != 0 && unit.distanceTo(pad) <= PICKING_RANGE) {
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
