package flatshade.stackmates.rules.combat;

import flatshade.engine.math.Numbers;
import flatshade.stackmates.content.Effect;
import flatshade.stackmates.content.Gun;
import flatshade.stackmates.content.Trait;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.events.Spot;
import flatshade.stackmates.rules.bodies.Health;
import flatshade.stackmates.rules.movement.Movement;
import flatshade.stackmates.rules.scripts.Scripts;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Geometry;
import flatshade.stackmates.state.MatchState;
import flatshade.stackmates.state.Structure;
import flatshade.stackmates.state.Unit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a shot or a blast does to whatever it reaches. */
public final class Hits {
  private static final double BLAST_SHOVE = 9;
  private static final double BLAST_LIFT = 5;

  /** The share of a blast's damage that is left at its rim. */
  private static final double AT_THE_RIM = 0.35;

  private final MatchState match;
  private final Health health;
  private final Scripts scripts;
  private final Movement movement;
  private final List<Entity> nearby = new ArrayList<>();

  public Hits(MatchState match, Health health, Scripts scripts, Movement movement) {
    this.match = match;
    this.health = health;
    this.scripts = scripts;
    this.movement = movement;
  }

  /** A direct hit. A gun with a blast does everything through that instead. */
  void strike(Gun gun, Actor victim, Unit shooter) {
    if (gun.blast() == 0) {
      health.hurt(victim, gun.damage(), shooter);
      afflict(gun, victim, shooter);
    }
  }

  /** Sets off a gun's blast, if it has one. */
  void burst(Gun gun, double x, double y, double z, Unit shooter) {
    if (gun.blast() > 0) {
      explode(new Spot(x, y, z), gun.blast(), gun.damage(), gun, shooter);
    }
  }

  /** A blast that is nobody's doing. */
  public void explode(Entity at, double radius, int damage) {
    explode(new Spot(at.x, at.middleY(), at.z), radius, damage, null, null);
  }

  private void explode(
      Spot at, double radius, int damage, @Nullable Gun gun, @Nullable Unit shooter) {
    match.near(at.x(), at.z(), radius, nearby);
    for (int i = 0; i < nearby.size(); i++) {
      Entity entity = nearby.get(i);
      double gapY = at.y() - Numbers.clamp(at.y(), entity.y, entity.y + entity.height);
      double gap = Numbers.length(Geometry.gap(at.x(), at.z(), entity), gapY);
      if (entity instanceof Actor actor
          && gap < radius
          && match.terrain.isClear(at.x(), at.y(), at.z(), actor.x, actor.middleY(), actor.z)) {
        double force = Numbers.lerp(1, AT_THE_RIM, gap / radius);
        health.hurt(actor, Numbers.round(damage * force * share(actor, shooter)), shooter);
        if (actor instanceof Unit unit && !unit.shielded()) {
          movement.knock(unit, at.x(), at.z(), BLAST_SHOVE * force, BLAST_LIFT * force);
        }
        if (gun != null && shooter != null && actor.isEnemyOf(shooter.team)) {
          afflict(gun, actor, shooter);
        }
      }
    }
    scripts.blast(at.x(), at.y(), at.z(), radius, shooter);
    match.events.add(new Event.Exploded(match.ticks, at, radius));
  }

  private double share(Actor victim, @Nullable Unit attacker) {
    double share = victim instanceof Unit unit ? unit.unitClass.amount(Trait.ARMOUR, 1) : 1;
    if (attacker == null || victim.isEnemyOf(attacker.team)) {
      return share;
    }
    return victim instanceof Structure ? 0 : share * match.balance.friendlyBlastShare;
  }

  private void afflict(Gun gun, Actor victim, Unit shooter) {
    for (int i = 0; i < Effect.ALL.size(); i++) {
      int amount = gun.amount(Effect.ALL.get(i));
      if (amount > 0 && victim instanceof Unit unit && !unit.shielded()) {
        switch (Effect.ALL.get(i)) {
          case SHOVE -> movement.knock(unit, shooter.x, shooter.z, amount, 0);
          case BURN -> unit.burnTicks = amount;
          case CHILL -> chill(unit, amount);
        }
      }
    }
  }

  /** Hits in quick succession freeze. The frozen take no more chill, so they do get to thaw. */
  private void chill(Unit unit, int ticks) {
    if (unit.frozen()) {
      return;
    }
    unit.chillTicks += ticks;
    if (unit.chillTicks >= match.balance.chillToFreeze) {
      unit.chillTicks = 0;
      unit.frozenTicks = match.balance.frozenTicks;
      match.events.add(new Event.Frozen(match.ticks, unit.spot(), unit.id));
    }
  }
}
