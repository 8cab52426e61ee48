package flatshade.stackmates.rules.seats;

import static java.util.Objects.requireNonNull;

import flatshade.stackmates.content.Stat;
import flatshade.stackmates.content.Trait;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.rules.building.Fieldworks;
import flatshade.stackmates.rules.building.Prompt;
import flatshade.stackmates.rules.building.Reach;
import flatshade.stackmates.rules.building.Throwing;
import flatshade.stackmates.rules.building.Workshop;
import flatshade.stackmates.rules.combat.Attack;
import flatshade.stackmates.rules.combat.Gear;
import flatshade.stackmates.rules.combat.Hits;
import flatshade.stackmates.rules.movement.Driving;
import flatshade.stackmates.rules.movement.Loads;
import flatshade.stackmates.rules.movement.Movement;
import flatshade.stackmates.state.Crate;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Fixture;
import flatshade.stackmates.state.Load;
import flatshade.stackmates.state.MatchState;
import flatshade.stackmates.state.Pad;
import flatshade.stackmates.state.Pickup;
import flatshade.stackmates.state.Presses;
import flatshade.stackmates.state.Stack;
import flatshade.stackmates.state.Structure;
import flatshade.stackmates.state.Unit;
import flatshade.stackmates.state.Vehicle;

/** Carries out a unit's presses: the context action, kicks, throws and drops. */
public final class Actions {
  private static final double KICK_SHOVE = 8;
  private static final double KICK_LIFT = 4;

  /** The share of a kick that buildings and vehicles feel. */
  private static final double AGAINST_HARD_TARGETS = 0.5;

  private final MatchState match;
  private final Hits hits;
  private final Fieldworks fieldworks;
  private final Movement movement;
  private final Loads loads;
  private final Driving driving;
  private final Gear gear;
  private final Workshop workshop;
  private final Throwing throwing;
  private final Reach reach;

  public Actions(
      MatchState match,
      Hits hits,
      Fieldworks fieldworks,
      Movement movement,
      Loads loads,
      Driving driving,
      Gear gear,
      Workshop workshop,
      Throwing throwing,
      Reach reach) {
    this.match = match;
    this.hits = hits;
    this.fieldworks = fieldworks;
    this.movement = movement;
    this.loads = loads;
    this.driving = driving;
    this.gear = gear;
    this.workshop = workshop;
    this.throwing = throwing;
    this.reach = reach;
  }

  public void tick(Unit unit) {
    Presses presses = unit.presses;
    if (presses.waiting(Controls.ACT) && act(unit, reach.action(unit))) {
      presses.take(Controls.ACT);
    }
    if (match.ticks - unit.kickedTick >= kickDelay(unit) && presses.take(Controls.KICK)) {
      kick(unit, reach.kick(unit));
    }
    if (unit.carried != null && presses.take(Controls.FIRE)) {
      throwing.hurl(unit);
    }
    if (presses.take(Controls.DROP) && unit.vehicle == null) {
      if (unit.carried != null) {
        loads.putDown(unit);
      } else {
        gear.dropWeapon(unit);
      }
    }
  }

  /** Builds open as fast as the button is pressed; only blows have to wait. */
  private int kickDelay(Unit unit) {
    boolean opening =
        unit.presses.waiting(Controls.KICK) && reach.kick(unit).verb == Prompt.Verb.OPEN;
    return opening ? match.balance.kickTicks / 4 : match.balance.kickTicks;
  }

  private boolean act(Unit unit, Prompt prompt) {
    Entity target = prompt.target;
    Pad pad = prompt.pad;
    switch (prompt.verb) {
      case LIFT, PILE_ON, STEAL -> {
        if (pad != null) {
          workshop.unstack(unit, pad, prompt.slot);
        }
        loads.lift(unit, (Load) requireNonNull(target));
      }
      case STACK -> workshop.stack(handOver(unit), requireNonNull(pad), prompt.slot);
      case REPAIR -> workshop.repair(unit, handOver(unit), (Structure) requireNonNull(target));
      case BUILD -> {
        if (target instanceof Stack stack) {
          fieldworks.grow(unit, stack, requireNonNull(prompt.stack));
        } else {
          fieldworks.build(unit, requireNonNull(prompt.stack));
        }
      }
      case PUT_DOWN -> loads.putDown(unit);
      case SWAP -> gear.takeWeapon(unit, (Pickup) requireNonNull(target));
      case BOARD, RIDE -> driving.board(unit, (Vehicle) requireNonNull(target));
      case LEAVE -> driving.leave(unit);
      default -> {
        return false;
      }
    }
    return true;
  }

  /** Takes the crate from a unit's hands, or from its vehicle. */
  private static Crate handOver(Unit unit) {
    Vehicle vehicle = unit.vehicle;
    Load load = vehicle == null ? unit.handOver() : vehicle.cargo.remove(vehicle.cargo.size() - 1);
    load.handler = unit;
    return (Crate) load;
  }

  private void kick(Unit unit, Prompt prompt) {
    unit.kickedTick = match.ticks;
    unit.team.count(Stat.KICKS, 1);
    if (prompt.verb != Prompt.Verb.NONE) {
      unit.yaw = unit.headingTo(prompt);
    }
    match.events.add(
        new Event.Kicked(
            match.ticks, unit.spot(), unit.id, prompt.target == null ? 0 : prompt.target.id));
    if (prompt.pad != null && prompt.build != null) {
      workshop.open(unit, prompt.pad, prompt.build);
    } else if (prompt.target instanceof Crate crate) {
      gear.breakOpen(crate, unit);
    } else if (prompt.verb == Prompt.Verb.SHUNT && prompt.target instanceof Stack stack) {
      fieldworks.shunt(unit, stack);
    } else if (prompt.target != null) {
      strike(unit, prompt.target);
    }
  }

  private void strike(Unit unit, Entity victim) {
    int damage = unit.unitClass.kickDamage();
    if (victim instanceof Unit rival) {
      if (!rival.shielded()) {
        loads.fumble(rival);
        movement.knock(rival, unit.x, unit.z, KICK_SHOVE, KICK_LIFT);
        if (unit.has(Trait.SNATCHES)) {
          gear.snatch(unit, rival);
        }
      }
    } else if (!(victim instanceof Fixture)) {
      damage = (int) (damage * unit.unitClass.amount(Trait.WRECKS, AGAINST_HARD_TARGETS));
    }
    hits.hit(Attack.kick(unit, damage), victim);
  }
}
