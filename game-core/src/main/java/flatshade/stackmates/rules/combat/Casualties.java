package flatshade.stackmates.rules.combat;

import flatshade.stackmates.content.Stat;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.rules.bodies.Health;
import flatshade.stackmates.rules.bodies.Roster;
import flatshade.stackmates.rules.movement.Driving;
import flatshade.stackmates.rules.movement.Loads;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.MatchState;
import flatshade.stackmates.state.Order;
import flatshade.stackmates.state.Stack;
import flatshade.stackmates.state.Structure;
import flatshade.stackmates.state.Unit;
import flatshade.stackmates.state.Vehicle;

/** At the end of a tick, sees to whatever has run out of health. */
public final class Casualties {
  private final MatchState match;
  private final Health health;
  private final Roster roster;
  private final Loads loads;
  private final Driving driving;
  private final Hits hits;
  private final Gear gear;

  public Casualties(
      MatchState match,
      Health health,
      Roster roster,
      Loads loads,
      Driving driving,
      Hits hits,
      Gear gear) {
    this.match = match;
    this.health = health;
    this.roster = roster;
    this.loads = loads;
    this.driving = driving;
    this.hits = hits;
    this.gear = gear;
  }

  public void tick() {
    for (int i = 0; i < match.vehicles.size(); i++) {
      Vehicle vehicle = match.vehicles.get(i);
      if (vehicle.health <= 0 && !vehicle.gone) {
        int by = credit(vehicle, Stat.VEHICLES_WRECKED);
        match.events.add(
            new Event.VehicleWrecked(
                match.ticks, vehicle.spot(), vehicle.id, vehicle.team.index, by));
        wreck(vehicle);
      }
    }
    for (int i = 0; i < match.structures.size(); i++) {
      Structure structure = match.structures.get(i);
      if (structure.health <= 0 && !structure.wrecked) {
        structure.wrecked = true;
        int by = credit(structure, Stat.BUILDINGS_WRECKED);
        match.events.add(
            new Event.BuildingWrecked(
                match.ticks, structure.spot(), structure.id, structure.team.index, by));
      }
    }
    for (int i = 0; i < match.stacks.size(); i++) {
      Stack stack = match.stacks.get(i);
      if (stack.health <= 0 && !stack.gone) {
        match.events.add(
            new Event.StackWrecked(match.ticks, stack.spot(), stack.id, stack.team.index));
        roster.retire(stack);
      }
    }
    for (int i = 0; i < match.units.size(); i++) {
      Unit unit = match.units.get(i);
      if (unit.hurtTick == match.ticks && !unit.tower.isEmpty()) {
        loads.fumble(unit);
      }
      if (unit.health <= 0 && !unit.gone) {
        knockOut(unit);
      } else if (unit.order.target() != null && !unit.order.target().alive()) {
        unit.order = Order.FREE;
      }
    }
  }

  private void knockOut(Unit unit) {
    if (unit.vehicle != null) {
      driving.leave(unit);
    }
    loads.fumble(unit);
    gear.dropWeapon(unit);
    unit.team.count(Stat.LOSSES, 1);
    int by = credit(unit, Stat.KNOCKOUTS);
    match.events.add(new Event.KnockedOut(match.ticks, unit.spot(), unit.id, unit.team.index, by));
    roster.retire(unit);
  }

  /** Whoever is in it is thrown clear, into the edge of the blast. */
  private void wreck(Vehicle vehicle) {
    while (vehicle.driver != null) {
      driving.leave(vehicle.driver);
    }
    roster.retire(vehicle);
    hits.explode(vehicle, match.balance.wreckBlast, match.balance.wreckDamage);
  }

  /** Counts a fall for whoever caused it, and gives their id. */
  private int credit(Actor victim, Stat stat) {
    Actor attacker = health.creditFor(victim);
    if (attacker != null && victim.isEnemyOf(attacker.team)) {
      attacker.team.count(stat, 1);
    }
    return attacker == null ? 0 : attacker.id;
  }
}
