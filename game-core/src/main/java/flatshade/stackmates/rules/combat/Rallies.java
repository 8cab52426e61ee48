package flatshade.stackmates.rules.combat;

import flatshade.engine.state.Cache;
import flatshade.stackmates.content.Weapon;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.rules.bodies.Health;
import flatshade.stackmates.rules.bodies.Roster;
import flatshade.stackmates.rules.movement.Movement;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.MatchState;
import flatshade.stackmates.state.Structure;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Unit;
import flatshade.stackmates.state.Vehicle;
import java.util.ArrayList;
import java.util.List;

/**
 * A hurt base fights back. At each mark on its health it sounds a siren and cannot be hurt; then it
 * throws back every enemy who has stayed within its ring, and sends out an armed crew.
 */
public final class Rallies {
  private static final double SHOVE = 18;
  private static final double LIFT = 9;

  private final MatchState match;
  private final Health health;
  private final Roster roster;
  private final Movement movement;
  @Cache private final List<Entity> nearby = new ArrayList<>();

  public Rallies(MatchState match, Health health, Roster roster, Movement movement) {
    this.match = match;
    this.health = health;
    this.roster = roster;
    this.movement = movement;
  }

  /** The health at which a base will next rally; 0 if it will not. */
  public static int nextMark(MatchState match, Structure base) {
    return match.overtime ? 0 : base.maxHealth * base.ralliesLeft / (match.balance.rallies + 1);
  }

  public void tick(Relief relief) {
    for (int i = 0; i < match.structures.size(); i++) {
      Structure base = match.structures.get(i);
      if (base.rallyTick == match.ticks) {
        throwBack(base);
        sendCrew(base.team, relief);
      } else if (base.health > 0
          && base.health < nextMark(match, base)
          && base.rallyTick < match.ticks) {
        base.ralliesLeft--;
        base.rallyTick = match.ticks + match.balance.rallyWarningTicks;
        match.events.add(
            new Event.RallyWarned(match.ticks, base.spot(), base.team.index, base.rallyTick));
      }
    }
  }

  private void throwBack(Structure base) {
    double range = match.balance.rallyRange;
    match.events.add(new Event.Rallied(match.ticks, base.spot(), base.team.index, range));
    match.grid.search(base.x, base.z, range, nearby);
    for (int i = 0; i < nearby.size(); i++) {
      if (nearby.get(i) instanceof Actor enemy
          && enemy.isEnemyOf(base.team)
          && base.distanceTo(enemy) <= range) {
        health.hurt(enemy, match.balance.rallyDamage, base);
        if (enemy instanceof Unit unit) {
          movement.knock(unit, base.x, base.z, SHOVE, LIFT);
        }
      }
    }
  }

  /** Whether no enemy's base has sounded its siren yet. */
  private boolean isFirstToRally(Team team) {
    for (int i = 0; i < match.structures.size(); i++) {
      Structure base = match.structures.get(i);
      if (base.isBase() && base.isEnemyOf(team) && base.rallyTick != Entity.NEVER) {
        return false;
      }
    }
    return true;
  }

  /** The crew may take the team one over its size, and everyone is handed a heavy weapon. */
  private void sendCrew(Team team, Relief relief) {
    int recruits = Math.min(relief.crew(), team.sizeLimit + 1 - team.size());
    for (int i = 0; i < recruits; i++) {
      roster.addUnit(team, match.content.trooper, false, Roster.inRank(team.home, i)).shieldTicks =
          match.balance.arrivalShieldTicks;
    }
    Weapon heavy = match.lineup.weapons().weaponFor(Recipe.HEAVY);
    for (int i = 0; i < team.units.size(); i++) {
      Unit unit = team.units.get(i);
      health.heal(unit.body(), unit.body().maxHealth);
      if (unit.usesGear() && !heavy.equals(unit.weapon)) {
        Gear.arm(unit, heavy, false, 0);
      }
      if (unit.weapon != null) {
        unit.ammo = Math.max(unit.ammo, relief.shareOf(unit.weapon.gun(unit.weaponIsSuper).ammo()));
      }
    }
    for (int i = 0; i < relief.vehicles() && isFirstToRally(team); i++) {
      Vehicle vehicle = roster.addVehicle(team, team.vehicle, true, team.home.ahead(2 + 3 * i));
      vehicle.health = relief.shareOf(vehicle.health);
    }
  }
}
