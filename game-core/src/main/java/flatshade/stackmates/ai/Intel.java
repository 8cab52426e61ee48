package flatshade.stackmates.ai;

import flatshade.engine.math.Numbers;
import flatshade.stackmates.content.Gun;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Crate;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Load;
import flatshade.stackmates.state.MatchLedger;
import flatshade.stackmates.state.Seat;
import flatshade.stackmates.state.Stack;
import flatshade.stackmates.state.Structure;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Unit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one team knows: the enemies that it can see, and what its own units have spoken for. */
final class Intel {
  /** Enemies this near a base are attacking it. */
  static final double HOME_RANGE = 11;

  private static final double BOLDNESS = 1.1;
  private static final int MEMORY_TICKS = 6 * Match.TICKS_PER_SECOND;
  private static final int SHUN_TICKS = 12 * Match.TICKS_PER_SECOND;

  /** Kicks must be walked up to, so they count for less than their damage. */
  private static final double UNARMED_DAMAGE_A_TICK = 0.05;

  /** Enemy units on foot, and vehicles with enemy drivers. */
  final List<Unit> enemies = new ArrayList<>();

  /** Crates, pickups and vehicles that one of the team is on the way to. */
  final List<Entity> claimed = new ArrayList<>();

  /** The enemy nearest one of the team's buildings, if any is attacking one. */
  @Nullable Unit intruder;

  private final Match match;
  private final Team team;
  private final List<Entity> shunned = new ArrayList<>();
  private int forgiveTick;
  private int looks;
  private double alarm;
  private double alarmX;
  private double alarmZ;
  private int alarmUntil;

  Intel(Match match, Team team) {
    this.match = match;
    this.team = team;
  }

  /** Strengths add up: two groups whose sums are equal are evenly matched. */
  static double strength(Unit unit) {
    int health = unit.health + (unit.vehicle == null ? 0 : unit.body().health);
    return Math.sqrt(firepower(unit) * health);
  }

  private static double strength(Stack stack) {
    Gun gun = stack.gun();
    return gun == null ? 0 : Math.sqrt(gun.firepower() * stack.health);
  }

  /** Damage a tick. */
  static double firepower(Unit unit) {
    Gun gun = unit.gun();
    return gun != null && unit.armed() ? gun.firepower() : UNARMED_DAMAGE_A_TICK;
  }

  void refresh(List<Mind> bots) {
    enemies.clear();
    claimed.clear();
    for (int i = 0; i < bots.size(); i++) {
      Entity claim = bots.get(i).claim;
      if (claim != null) {
        claimed.add(claim);
      }
    }
    intruder = null;
    double nearest = HOME_RANGE;
    for (int i = 0; i < match.units.size(); i++) {
      Unit unit = match.units.get(i);
      if (unit.isEnemyOf(team) && match.sees(team, unit)) {
        enemies.add(unit);
        for (int j = 0; j < match.structures.size(); j++) {
          Structure building = match.structures.get(j);
          if (building.team == team && unit.distanceTo(building) < nearest) {
            nearest = unit.distanceTo(building);
            intruder = unit;
          }
        }
      }
    }
    if (match.ticks >= forgiveTick) {
      shunned.clear();
    }
    rememberDanger();
  }

  /** Keeps the worst group of enemies in mind for a while after it is out of sight. */
  private void rememberDanger() {
    if (enemies.isEmpty()) {
      return;
    }
    Unit enemy = enemies.get(looks++ % enemies.size());
    double danger = dangerAt(enemy.x, enemy.z, Gun.MAX_RANGE);
    if (danger >= alarm || match.ticks >= alarmUntil) {
      alarm = danger;
      alarmX = enemy.x;
      alarmZ = enemy.z;
      alarmUntil = match.ticks + MEMORY_TICKS;
    }
  }

  /** The strength of the enemies within range of a point. */
  double dangerAt(double x, double z, double range) {
    double danger = 0;
    for (int i = 0; i < enemies.size(); i++) {
      danger += enemies.get(i).distanceTo(x, z) < range ? strength(enemies.get(i)) : 0;
    }
    for (int i = 0; i < match.stacks.size(); i++) {
      Stack stack = match.stacks.get(i);
      danger += stack.isEnemyOf(team) && stack.distanceTo(x, z) < range ? strength(stack) : 0;
    }
    return danger;
  }

  /** The same for the team and its allies. */
  private double supportAt(double x, double z, double range) {
    double support = 0;
    for (int i = 0; i < match.units.size(); i++) {
      Unit unit = match.units.get(i);
      support += !unit.isEnemyOf(team) && unit.distanceTo(x, z) < range ? strength(unit) : 0;
    }
    return support;
  }

  /** Whether a unit could go to a point without being outgunned there. */
  boolean isSafe(Unit unit, double x, double z) {
    double danger = dangerAt(x, z, Gun.MAX_RANGE);
    if (match.ticks < alarmUntil && Numbers.length(x - alarmX, z - alarmZ) < Gun.MAX_RANGE) {
      danger = Math.max(danger, alarm);
    }
    double own = unit.distanceTo(x, z) < HOME_RANGE ? 0 : strength(unit);
    return danger == 0 || danger <= BOLDNESS * (own + supportAt(x, z, HOME_RANGE));
  }

  /** Whether any crate that could be fetched is in sight. */
  boolean seesCrates() {
    for (int i = 0; i < match.crates.size(); i++) {
      Crate crate = match.crates.get(i);
      if (crate.state != Load.State.STACKED && match.sees(team, crate)) {
        return true;
      }
    }
    return !team.rationed() && team.base != null;
  }

  /** Leaves something alone for a while, because there is no way to it. */
  void shun(Entity entity) {
    if (shunned.isEmpty()) {
      forgiveTick = match.ticks + SHUN_TICKS;
    }
    shunned.add(entity);
  }

  /** Whether the team can see it, and no other unit is after it. */
  boolean isFree(Entity entity, @Nullable Entity mine) {
    return (entity == mine || !claimed.contains(entity))
        && !shunned.contains(entity)
        && match.sees(team, entity);
  }

  /** The unit of the person on this team who is nearest a point. */
  @Nullable Unit person(double x, double z) {
    Unit nearest = null;
    for (int i = 0; i < match.seats.size(); i++) {
      Seat seat = match.seats.get(i);
      Unit unit = seat.team == team && seat.present ? seat.unit : null;
      if (unit != null && (nearest == null || unit.distanceTo(x, z) < nearest.distanceTo(x, z))) {
        nearest = unit;
      }
    }
    return nearest;
  }

  boolean hasPerson() {
    for (int i = 0; i < match.seats.size(); i++) {
      if (match.seats.get(i).team == team && match.seats.get(i).present) {
        return true;
      }
    }
    return false;
  }

  boolean personIsNear(double x, double z, double range) {
    Unit person = person(x, z);
    return person != null && person.distanceTo(x, z) < range;
  }

  /** The nearest enemy building that stands, or else the nearest enemy in sight. */
  @Nullable Actor prey() {
    Actor nearest = null;
    double least = Double.MAX_VALUE;
    int buildings = match.structures.size();
    for (int i = 0; i < buildings + enemies.size(); i++) {
      Actor actor = i < buildings ? match.structures.get(i) : enemies.get(i - buildings).body();
      if (i == buildings && nearest != null) {
        break;
      }
      double distance = actor.distanceTo(team.home);
      if (actor.alive() && actor.isEnemyOf(team) && !actor.team.out && distance < least) {
        least = distance;
        nearest = actor;
      }
    }
    return nearest;
  }

  void sync(MatchLedger ledger) {
    ledger.entities("enemies", enemies);
    ledger.entities("claimed", claimed);
    intruder = ledger.entity("intruder", intruder);
    ledger.entities("shunned", shunned);
    forgiveTick = ledger.number("forgive-tick", forgiveTick);
    looks = ledger.number("looks", looks);
    alarm = ledger.exact("alarm", alarm);
    alarmX = ledger.exact("alarm-x", alarmX);
    alarmZ = ledger.exact("alarm-z", alarmZ);
    alarmUntil = ledger.number("alarm-until", alarmUntil);
  }
}
