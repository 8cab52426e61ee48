package flatshade.stackmates.rules.combat;

import flatshade.engine.math.Numbers;
import flatshade.engine.state.Cache;
import flatshade.stackmates.content.Effect;
import flatshade.stackmates.content.Gun;
import flatshade.stackmates.content.Mix;
import flatshade.stackmates.content.Trait;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.events.Spot;
import flatshade.stackmates.rules.bodies.Health;
import flatshade.stackmates.rules.movement.Driving;
import flatshade.stackmates.rules.movement.Movement;
import flatshade.stackmates.rules.scripts.Scripts;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Fixture;
import flatshade.stackmates.state.Geometry;
import flatshade.stackmates.state.MatchState;
import flatshade.stackmates.state.Stack;
import flatshade.stackmates.state.Structure;
import flatshade.stackmates.state.Unit;
import flatshade.stackmates.state.Vehicle;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a shot or a blast does to whatever it reaches. */
public final class Hits {
  private static final double BLAST_SHOVE = 9;
  private static final double BLAST_LIFT = 5;
  private static final double SWARM_HEIGHT = 1.6;

  /** No gun is held up for longer, however many hits jam it. */
  private static final int LONGEST_JAM = 90;

  /** A blast that does less damage than this shoves less too. */
  private static final double FULL_SHOVE_DAMAGE = 40;

  /** The share of a blast's damage that is left at its rim. */
  private static final double AT_THE_RIM = 0.35;

  private final MatchState match;
  private final Health health;
  private final Scripts scripts;
  private final Movement movement;
  private final Driving driving;
  @Cache private final List<Entity> nearby = new ArrayList<>();

  public Hits(
      MatchState match, Health health, Scripts scripts, Movement movement, Driving driving) {
    this.driving = driving;
    this.match = match;
    this.health = health;
    this.scripts = scripts;
    this.movement = movement;
  }

  /** A direct hit. An attack with a blast does everything through that instead. */
  void strike(Attack attack, Entity victim) {
    if (attack.blast() == 0) {
      land(attack, victim, 1);
    }
  }

  /** A hit that lands at once, with its blast if it has one. */
  public void hit(Attack attack, Entity victim) {
    strike(attack, victim);
    burst(attack, victim.x, victim.middleY(), victim.z);
  }

  private void land(Attack attack, Entity victim, double share) {
    if (victim instanceof Fixture fixture) {
      fixture.health -= Numbers.round(attack.damage() * share);
    } else if (victim instanceof Actor friend
        && attack.amount(Effect.MEND) > 0
        && isPatient(attack.by(), friend)) {
      health.heal(friend, Numbers.round(attack.damage() * attack.amount(Effect.MEND) / 100));
    } else if (victim instanceof Actor actor) {
      int before = actor.health;
      health.hurt(
          actor, Numbers.round(attack.damage() * share * attack.against(actor)), attack.by());
      if (actor.isEnemyOf(attack.by().team)) {
        afflict(attack, actor, before - actor.health);
      }
    }
  }

  /** Whether a shot would stop for something, to heal it. */
  static boolean mends(Gun gun, Mix mix, Actor shooter, Entity entity) {
    return gun.amount(Effect.MEND) + mix.above().amount(Effect.MEND) > 0
        && entity instanceof Actor friend
        && isPatient(shooter, friend);
  }

  /** Any hurt friend but a building, and the healer itself. */
  private static boolean isPatient(Actor healer, Actor actor) {
    return actor != (healer instanceof Unit unit ? unit.body() : healer)
        && !(actor instanceof Structure)
        && !actor.isEnemyOf(healer.team)
        && actor.health < actor.maxHealth;
  }

  /** Hurts every enemy within an attack's blast alike, with no bang and no shove. */
  void sting(Attack attack, Spot at) {
    match.near(at.x(), at.z(), attack.blast(), nearby);
    for (int i = 0; i < nearby.size(); i++) {
      Entity victim = nearby.get(i);
      if (Ballistics.canHit(attack.by().team, victim)
          && Math.abs(victim.y - at.y()) < SWARM_HEIGHT
          && match.terrain.isClear(at.x(), at.y(), at.z(), victim.x, victim.middleY(), victim.z)) {
        land(attack, victim, share(victim, attack));
      }
    }
  }

  /** Sets off an attack's blast, if it has one. */
  void burst(Attack attack, double x, double y, double z) {
    if (attack.blast() > 0) {
      explode(new Spot(x, y, z), attack.blast(), attack.damage(), attack);
    }
  }

  /** A blast that is nobody's doing. */
  public void explode(Entity at, double radius, int damage) {
    explode(new Spot(at.x, at.middleY(), at.z), radius, damage, null);
  }

  private void explode(Spot at, double radius, double damage, @Nullable Attack attack) {
    match.near(at.x(), at.z(), radius, nearby);
    for (int i = 0; i < nearby.size(); i++) {
      Entity entity = nearby.get(i);
      double gapY = at.y() - Numbers.clamp(at.y(), entity.y, entity.y + entity.height);
      double gap = Numbers.length(Geometry.gap(at.x(), at.z(), entity), gapY);
      if ((entity instanceof Actor || entity instanceof Fixture)
          && gap < radius
          && match.terrain.isClear(at.x(), at.y(), at.z(), entity.x, entity.middleY(), entity.z)) {
        double force = Numbers.lerp(1, AT_THE_RIM, gap / radius);
        double share = force * share(entity, attack);
        if (entity instanceof Unit unit
            && !unit.shielded()
            && (attack == null || attack.by() != unit || attack.gun() != null)) {
          double shove = force * Math.min(1, damage / FULL_SHOVE_DAMAGE);
          movement.knock(
              unit,
              at.x(),
              at.z(),
              BLAST_SHOVE * shove,
              shove < AT_THE_RIM ? 0 : BLAST_LIFT * shove);
        }
        if (attack != null) {
          land(attack, entity, share);
        } else if (entity instanceof Actor actor) {
          health.hurt(actor, Numbers.round(damage * share), null);
        } else {
          ((Fixture) entity).health -= Numbers.round(damage * share);
        }
      }
    }
    scripts.blast(at.x(), at.y(), at.z(), radius, attack == null ? null : attack.by());
    match.events.add(new Event.Exploded(match.ticks, at, radius));
  }

  /** The share of a blast that gets through armour and friendship. */
  private double share(Entity victim, @Nullable Attack attack) {
    double share = victim instanceof Unit unit ? unit.unitClass.amount(Trait.ARMOUR, 1) : 1;
    if (attack == null || !(victim instanceof Actor actor)) {
      return share;
    }
    if (actor.isEnemyOf(attack.by().team)) {
      return Numbers.lerp(
          share, Math.max(share, 1), Math.min(100, attack.amount(Effect.CRACK)) / 100.0);
    }
    boolean spared = victim instanceof Structure || victim instanceof Stack || attack.gun() == null;
    return spared ? 0 : share * match.balance.friendlyBlastShare;
  }

  private void afflict(Attack attack, Actor victim, int damageDone) {
    Actor by = attack.by();
    Unit unit = victim instanceof Unit each && !each.shielded() ? each : null;
    for (int i = 0; i < Effect.ALL.size(); i++) {
      Effect effect = Effect.ALL.get(i);
      int amount = attack.amount(effect);
      if (amount == 0) {
        continue;
      }
      if (effect == Effect.DRAIN) {
        health.heal(by instanceof Unit own ? own.body() : by, damageDone * amount / 100);
      } else if (effect == Effect.JAM) {
        jam(victim, amount);
      } else if (effect == Effect.EJECT) {
        if (victim instanceof Vehicle vehicle
            && vehicle.driver != null
            && !vehicle.boss
            && match.rng.chance(amount / 100.0)) {
          driving.leave(vehicle.gunner != null ? vehicle.gunner : vehicle.driver);
        }
      } else if (unit != null) {
        switch (effect) {
          case SHOVE -> movement.knock(unit, by.x, by.z, amount, 0);
          case PULL -> movement.knock(unit, by.x, by.z, -amount, 0);
          case BURN -> unit.burnTicks = amount;
          case CHILL -> chill(unit, amount);
          default -> {}
        }
      }
    }
  }

  private void jam(@Nullable Actor victim, int ticks) {
    if (victim instanceof Vehicle vehicle && !vehicle.boss) {
      jam(vehicle.driver, 2 * ticks);
      jam(vehicle.gunner, 2 * ticks);
    } else if (victim instanceof Stack stack) {
      stack.reload = jammed(stack.reload, 2 * ticks);
    } else if (victim instanceof Unit unit
        && unit.armed()
        && !unit.shielded()
        && !unit.body().boss) {
      unit.reload = jammed(unit.reload, ticks);
      unit.spin = 0;
      match.events.add(new Event.Clicked(match.ticks, unit.spot(), unit.id));
    }
  }

  private static int jammed(int reload, int ticks) {
    return Math.max(reload, Math.min(reload + ticks, LONGEST_JAM));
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
