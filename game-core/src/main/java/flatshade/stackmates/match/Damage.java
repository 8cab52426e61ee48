package flatshade.stackmates.match;

import flatshade.engine.math.Numbers;
import flatshade.stackmates.tables.Balance;
import flatshade.stackmates.tables.Stat;
import flatshade.stackmates.tables.UnitClass.Talent;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hurting, healing and blasts. Nothing falls until the end of the tick, so trades are fair. */
final class Damage {
  private static final double BLAST_SHOVE = 9;
  private static final double BLAST_LIFT = 5;

  /** The share of a blast's damage that is left at its rim. */
  private static final double AT_THE_RIM = 0.35;

  /** The last to hurt something within this long gets the credit for its fall. */
  private static final int CREDIT_TICKS = 5 * Match.TICKS_PER_SECOND;

  private final Match match;
  private final List<Entity> nearby = new ArrayList<>();

  Damage(Match match) {
    this.match = match;
  }

  void hurt(Actor victim, int damage, @Nullable Unit attacker) {
    if (victim.health <= 0 || !victim.alive() || damage <= 0) {
      return;
    }
    if (victim instanceof Unit unit && (unit.shielded() || unit.vehicle != null)) {
      return;
    }
    boolean brittle = victim instanceof Unit unit && unit.frozen();
    int lost = Math.min(victim.health, brittle ? 2 * damage : damage);
    victim.health -= lost;
    if (attacker != null) {
      victim.lastAttacker = attacker;
      attacker.team.count(
          victim.isEnemyOf(attacker.team) ? Stat.DAMAGE : Stat.FRIENDLY_DAMAGE, lost);
    } else if (match.ticks - victim.hurtTick > CREDIT_TICKS) {
      victim.lastAttacker = null;
    }
    victim.hurtTick = match.ticks;
    match.events.add(Event.Kind.HURT, victim).by(attacker).sized(lost);
  }

  void heal(Actor actor, int amount, @Nullable Unit healer) {
    int gained = Math.min(amount, actor.maxHealth - actor.health);
    if (gained > 0 && actor.alive()) {
      actor.health += gained;
      match.events.add(Event.Kind.HEALED, actor).by(healer).sized(gained);
    }
  }

  Event explode(double x, double y, double z, double radius, int damage, @Nullable Unit attacker) {
    match.near(x, z, radius, nearby);
    for (int i = 0; i < nearby.size(); i++) {
      Entity entity = nearby.get(i);
      double gapY = y - Numbers.clamp(y, entity.y, entity.y + entity.height);
      double gap = Numbers.length(Geometry.gap(x, z, entity), gapY);
      if (entity instanceof Actor actor
          && gap < radius
          && match.terrain.isClear(x, y, z, actor.x, actor.middleY(), actor.z)) {
        double force = Numbers.lerp(1, AT_THE_RIM, gap / radius);
        hurt(actor, Numbers.round(damage * force * share(actor, attacker)), attacker);
        if (actor instanceof Unit unit && !unit.shielded()) {
          match.movement.knock(unit, x, z, BLAST_SHOVE * force, BLAST_LIFT * force);
        }
      }
    }
    match.scripts.blast(x, y, z, radius, attacker);
    return match
        .events
        .add(Event.Kind.EXPLODED)
        .at(x, y, z)
        .by(attacker)
        .of(attacker == null ? null : attacker.team)
        .sized(radius);
  }

  private static double share(Actor victim, @Nullable Unit attacker) {
    double share =
        victim instanceof Unit unit && unit.has(Talent.ENDURES) ? Balance.ARMOURED_BLAST_SHARE : 1;
    if (attacker == null || victim.isEnemyOf(attacker.team)) {
      return share;
    }
    return victim instanceof Structure ? 0 : share * Balance.FRIENDLY_BLAST_SHARE;
  }

  void countTheFallen() {
    for (int i = 0; i < match.vehicles.size(); i++) {
      Vehicle vehicle = match.vehicles.get(i);
      if (vehicle.health <= 0 && !vehicle.gone) {
        report(vehicle, Event.Kind.WRECKED, Stat.VEHICLES_WRECKED);
        match.driving.wreck(vehicle);
      }
    }
    for (int i = 0; i < match.structures.size(); i++) {
      Structure structure = match.structures.get(i);
      if (structure.health <= 0 && !structure.wrecked) {
        structure.wrecked = true;
        report(structure, Event.Kind.WRECKED, Stat.BUILDINGS_WRECKED);
      }
    }
    for (int i = 0; i < match.units.size(); i++) {
      Unit unit = match.units.get(i);
      if (unit.health <= 0 && !unit.gone) {
        knockOut(unit);
      } else if (unit.order.target() != null && !unit.order.target().alive()) {
        unit.order = Order.FREE;
      }
    }
  }

  private void knockOut(Unit unit) {
    if (unit.vehicle != null) {
      match.driving.leave(unit);
    }
    match.loads.fumble(unit);
    match.gear.dropWeapon(unit);
    unit.team.count(Stat.LOSSES, 1);
    report(unit, Event.Kind.DIED, Stat.KNOCKOUTS);
    match.roster.retire(unit);
  }

  private void report(Actor victim, Event.Kind kind, Stat credit) {
    Unit attacker = match.ticks - victim.hurtTick <= CREDIT_TICKS ? victim.lastAttacker : null;
    if (attacker != null && victim.isEnemyOf(attacker.team)) {
      attacker.team.count(credit, 1);
    }
    match.events.add(kind, victim).by(attacker);
  }
}
