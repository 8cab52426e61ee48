package flatshade.stackmates.match;

import static java.util.Objects.requireNonNull;

import flatshade.stackmates.tables.Balance;
import flatshade.stackmates.tables.Stat;
import flatshade.stackmates.tables.UnitClass.Talent;

/** Carries out a unit's presses: the context action, kicks, throws and drops. */
final class Actions {
  private static final double KICK_SHOVE = 8;
  private static final double KICK_LIFT = 4;

  /** Boots do half as much to buildings and vehicles, except for the armoured heavy's. */
  private static final int HARD_TARGET_DIVISOR = 2;

  private final Match match;

  Actions(Match match) {
    this.match = match;
  }

  void tick(Unit unit) {
    Presses presses = unit.presses;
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
}
