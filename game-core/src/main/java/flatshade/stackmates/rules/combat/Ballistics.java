package flatshade.stackmates.rules.combat;

import flatshade.engine.collision.Hit;
import flatshade.engine.math.Angle;
import flatshade.engine.state.Cache;
import flatshade.stackmates.content.Flight;
import flatshade.stackmates.content.Gun;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.rules.bodies.Physics;
import flatshade.stackmates.rules.bodies.Roster;
import flatshade.stackmates.rules.scripts.Scripts;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Geometry;
import flatshade.stackmates.state.MatchState;
import flatshade.stackmates.state.Shot;
import flatshade.stackmates.state.Unit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Flies shots, and sees to what they meet. They pass friends without harm. */
public final class Ballistics {
  private static final double SHORTEST_ARC_SECONDS = 0.55;
  private static final int LONGEST_ARC_TICKS = 150;
  private static final double BOMBLET_SECONDS = 0.5;
  private static final double BOMBLET_SCATTER = 1.9;
  private static final double PIERCING_RADIUS = 0.45;
  private static final double HOMING_TURN = 4.5;
  private static final double HOMING_SIGHT = 5;
  private static final int HOMING_LOOK_TICKS = 6;

  /** No more are fired while this many fly, so that no row of content can stall a match. */
  private static final int MOST_SHOTS = 1000;

  /** A blast starts this far off the surface that was hit, so that the surface does not hide it. */
  private static final double STAND_OFF = 0.1;

  private final MatchState match;
  private final Physics physics;
  private final Roster roster;
  private final Scripts scripts;
  private final Hits hits;
  private final Aiming aiming;
  @Cache private final Hit hit = new Hit();

  @Cache private final List<Entity> nearby = new ArrayList<>();

  public Ballistics(
      MatchState match, Physics physics, Roster roster, Scripts scripts, Hits hits, Aiming aiming) {
    this.match = match;
    this.physics = physics;
    this.roster = roster;
    this.scripts = scripts;
    this.hits = hits;
    this.aiming = aiming;
  }

  void launch(Unit unit, Gun gun, Aim aim) {
    double y = Aiming.muzzleY(unit);
    double distance = Math.max(unit.distanceTo(aim), unit.radius);
    for (int i = 0; i < gun.count() && match.shots.size() < MOST_SHOTS; i++) {
      double stray = gun.spread() * across(gun, i);
      Shot shot = create(gun, unit, unit.x, y, unit.z);
      if (gun.arcs()) {
        double sin = Angle.sin(stray);
        double shortfall = 1 - Angle.cos(stray);
        double east = aim.x - unit.x;
        double north = aim.z - unit.z;
        double seconds = Math.max(SHORTEST_ARC_SECONDS, distance / gun.speed());
        lob(
            shot,
            aim.x + north * sin - east * shortfall,
            aim.y,
            aim.z - east * sin - north * shortfall,
            seconds);
      } else {
        shot.vy = (aim.y - y) / distance * gun.speed();
        shot.ticksLeft = (int) (gun.range() / gun.speed() * MatchState.TICKS_PER_SECOND);
        shot.mark = gun.flight() == Flight.HOMING ? aim.target : null;
        point(shot, unit.aimYaw + stray);
      }
      shot.previousYaw = shot.yaw;
    }
  }

  /** Where a pellet lies in the spread, from -1 to 1. Several make a fan, and one alone wanders. */
  private double across(Gun gun, int pellet) {
    if (gun.count() > 1) {
      return 2.0 * pellet / (gun.count() - 1) - 1;
    }
    return gun.arcs() && gun.spread() == 0 ? 0 : match.rng.between(-1, 1);
  }

  private Shot create(Gun gun, Unit shooter, double x, double y, double z) {
    Shot shot = new Shot(gun, shooter);
    shot.placeAt(x, y, z);
    return roster.enrol(shot, match.shots);
  }

  private static void point(Shot shot, double heading) {
    shot.yaw = Angle.wrap(heading);
    shot.vx = Angle.sin(heading) * shot.gun.speed();
    shot.vz = Angle.cos(heading) * shot.gun.speed();
  }

  private void lob(Shot shot, double x, double y, double z, double seconds) {
    physics.launch(shot, x, y, z, seconds);
    shot.yaw = Angle.heading(shot.vx, shot.vz);
    shot.ticksLeft = shot.gun.fuse() > 0 ? shot.gun.fuse() : LONGEST_ARC_TICKS;
    mark(shot, x, y, z);
  }

  private static void mark(Shot shot, double x, double y, double z) {
    shot.targetX = x;
    shot.targetY = y;
    shot.targetZ = z;
  }

  public void tick() {

    int count = match.shots.size();
    for (int i = 0; i < count; i++) {
      Shot shot = match.shots.get(i);
      if (!shot.grounded) {
        fly(shot);
      }
      if (!shot.gone && --shot.ticksLeft <= 0) {
        finish(shot);
      } else if (!shot.gone && physics.isLost(shot)) {
        roster.retire(shot);
      }
    }
  }

  private void fly(Shot shot) {
    double fall = shot.gun.arcs() ? match.balance.gravity * MatchState.SECONDS_PER_TICK : 0;
    if (shot.gun.flight() == Flight.HOMING) {
      steer(shot);
    }
    double dx = shot.vx * MatchState.SECONDS_PER_TICK;
    double dy = (shot.vy - fall / 2) * MatchState.SECONDS_PER_TICK;
    double dz = shot.vz * MatchState.SECONDS_PER_TICK;
    shot.vy -= fall;
    boolean stopped = match.terrain.space().ray(shot.x, shot.y, shot.z, dx, dy, dz, hit);
    double share = hit.fraction;
    Actor victim = firstVictim(shot, dx * share, dy * share, dz * share);
    shot.moveTo(shot.x + dx * share, shot.y + dy * share, shot.z + dz * share);
    if (victim != null) {
      strike(shot, victim);
    }
    if (stopped && !shot.gone) {
      meetWall(shot);
    }
  }

  private void steer(Shot shot) {
    if (shot.mark == null && shot.ticksLeft % HOMING_LOOK_TICKS == 0) {
      match.grid.search(shot.x, shot.z, HOMING_SIGHT, nearby);
      for (int i = 0; i < nearby.size(); i++) {
        if (nearby.get(i) instanceof Actor actor
            && aiming.isTarget(actor, shot.team())
            && (shot.mark == null || shot.distanceTo(actor) < shot.distanceTo(shot.mark))) {
          shot.mark = actor;
        }
      }
    }
    Actor quarry = shot.mark;
    if (quarry != null) {
      double heading = shot.headingTo(quarry);
      point(shot, Angle.turnTowards(shot.yaw, heading, HOMING_TURN));
      shot.vy =
          (quarry.middleY() - shot.y) / Math.max(shot.distanceTo(quarry), 1) * shot.gun.speed();
    }
  }

  private @Nullable Actor firstVictim(Shot shot, double dx, double dy, double dz) {
    if (shot.gun.fuse() > 0) {
      return null;
    }
    double margin = shot.gun.flight() == Flight.PIERCING ? PIERCING_RADIUS : shot.radius;
    double step = Math.abs(dx) + Math.abs(dz);
    match.near(shot.x + dx / 2, shot.z + dz / 2, step / 2 + margin, nearby);
    Actor first = null;
    for (int i = 0; i < nearby.size(); i++) {
      if (nearby.get(i) instanceof Actor actor
          && actor.alive()
          && actor.isEnemyOf(shot.team())
          && !(shot.gun.flight() == Flight.PIERCING && isBehind(shot, actor))
          && Geometry.passes(shot.x, shot.y, shot.z, dx, dy, dz, actor, margin)
          && (first == null || shot.distanceTo(actor) < shot.distanceTo(first))) {
        first = actor;
      }
    }
    return first;
  }

  /** A piercing shot hits each unit once: it ignores whatever is no further along than the last. */
  private static boolean isBehind(Shot shot, Actor actor) {
    Actor last = shot.mark;
    return last != null && (actor.x - last.x) * shot.vx + (actor.z - last.z) * shot.vz <= 0;
  }

  private void strike(Shot shot, Actor victim) {
    hits.strike(shot.gun, victim, shot.shooter);
    if (shot.gun.flight() == Flight.PIERCING && victim instanceof Unit unit && !unit.shielded()) {
      shot.mark = unit;
      hits.burst(shot.gun, shot.x, shot.y, shot.z, shot.shooter);
    } else {
      impact(shot);
    }
  }

  private void meetWall(Shot shot) {
    shot.moveTo(
        shot.x + hit.normalX * STAND_OFF,
        shot.y + hit.normalY * STAND_OFF,
        shot.z + hit.normalZ * STAND_OFF);
    if (shot.gun.fuse() > 0) {
      shot.setVelocity(0, Math.min(shot.vy, 0), 0);
      shot.grounded = hit.normalY > 0;
      mark(shot, shot.x, shot.grounded ? shot.y - STAND_OFF : shot.targetY, shot.z);
      return;
    }
    if (shot.gun.blast() == 0) {
      scripts.shoot(hit.item(), shot.shooter);
    }
    impact(shot);
  }

  private void impact(Shot shot) {
    if (shot.gun.blast() == 0) {
      match.events.add(new Event.Impact(match.ticks, shot.spot(), shot.gun.id()));
    }
    finish(shot);
  }

  private void finish(Shot shot) {
    Gun gun = shot.gun;
    roster.retire(shot);
    hits.burst(gun, shot.x, shot.y, shot.z, shot.shooter);
    if (!shot.bomblet) {
      scatter(shot);
    }
  }

  private void scatter(Shot cluster) {
    for (int i = 0; i < cluster.gun.scatter() && match.shots.size() < MOST_SHOTS; i++) {
      double heading = cluster.yaw + 360 * (i + 0.5) / cluster.gun.scatter();
      Shot bomblet = create(cluster.gun, cluster.shooter, cluster.x, cluster.y, cluster.z);
      bomblet.bomblet = true;
      lob(
          bomblet,
          cluster.x + Angle.sin(heading) * BOMBLET_SCATTER,
          cluster.gun.arcs() ? cluster.targetY : cluster.shooter.y,
          cluster.z + Angle.cos(heading) * BOMBLET_SCATTER,
          BOMBLET_SECONDS);
    }
  }
}
