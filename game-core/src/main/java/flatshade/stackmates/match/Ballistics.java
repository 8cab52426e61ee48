package flatshade.stackmates.match;

import flatshade.engine.collision.Hit;
import flatshade.engine.math.Angle;
import flatshade.stackmates.tables.Balance;
import flatshade.stackmates.tables.Gun;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Flies shots, and sees to what they meet. They pass friends without harm. */
final class Ballistics {
  private static final double SHORTEST_ARC_SECONDS = 0.55;
  private static final int LONGEST_ARC_TICKS = 150;
  private static final double BOMBLET_SECONDS = 0.5;
  private static final double BOMBLET_SCATTER = 1.9;
  private static final double FLAME_RADIUS = 0.45;
  private static final double HOMING_TURN = 4.5;
  private static final double HOMING_SIGHT = 5;
  private static final int HOMING_LOOK_TICKS = 6;
  private static final double PELLET_SHOVE = 3;

  /** A blast starts this far off the surface that was hit, so that the surface does not hide it. */
  private static final double STAND_OFF = 0.1;

  private final Match match;
  private final Hit hit = new Hit();
  private final List<Shot> spare = new ArrayList<>();
  private final List<Shot> justSpent = new ArrayList<>();
  private final List<Entity> nearby = new ArrayList<>();

  Ballistics(Match match) {
    this.match = match;
  }

  void launch(Unit unit, Gun gun, Aim aim) {
    double y = Aiming.muzzleY(unit);
    double distance = Math.max(unit.distanceTo(aim), unit.radius);
    if (gun.style().flight() == Gun.Flight.ARC) {
      double seconds = Math.max(SHORTEST_ARC_SECONDS, distance / gun.speed());
      lob(create(gun, unit, unit.x, y, unit.z), aim.x, aim.y, aim.z, seconds);
      return;
    }
    for (int i = 0; i < gun.count(); i++) {
      double across = gun.count() > 1 ? 2.0 * i / (gun.count() - 1) - 1 : match.rng.between(-1, 1);
      Shot shot = create(gun, unit, unit.x, y, unit.z);
      shot.vy = (aim.y - y) / distance * gun.speed();
      shot.ticksLeft = (int) (gun.range() / gun.speed() * Match.TICKS_PER_SECOND);
      shot.mark = gun.style() == Gun.Style.HOMING ? aim.target : null;
      point(shot, unit.aimYaw + across * gun.spread());
      shot.previousYaw = shot.yaw;
    }
  }

  private Shot create(Gun gun, Unit shooter, double x, double y, double z) {
    Shot shot = spare.isEmpty() ? new Shot(gun, shooter) : spare.remove(spare.size() - 1);
    shot.gun = gun;
    shot.shooter = shooter;
    shot.gone = false;
    shot.bomblet = false;
    shot.mark = null;
    shot.setVelocity(0, 0, 0);
    shot.placeAt(x, y, z);
    return match.roster.enrol(shot, match.shots);
  }

  private static void point(Shot shot, double heading) {
    shot.yaw = Angle.wrap(heading);
    shot.vx = Angle.sin(heading) * shot.gun.speed();
    shot.vz = Angle.cos(heading) * shot.gun.speed();
  }

  private static void lob(Shot shot, double x, double y, double z, double seconds) {
    Geometry.launch(shot, x, y, z, seconds);
    shot.yaw = Angle.heading(shot.vx, shot.vz);
    shot.ticksLeft = shot.gun.style() == Gun.Style.FUSE ? Balance.FUSE_TICKS : LONGEST_ARC_TICKS;
    mark(shot, x, y, z);
  }

  private static void mark(Shot shot, double x, double y, double z) {
    shot.targetX = x;
    shot.targetY = y;
    shot.targetZ = z;
  }

  void tick() {
    // A shot is reused only once it has left the match's list.
    while (!justSpent.isEmpty()) {
      spare.add(justSpent.remove(justSpent.size() - 1));
    }
    int count = match.shots.size();
    for (int i = 0; i < count; i++) {
      Shot shot = match.shots.get(i);
      if (!shot.grounded) {
        fly(shot);
      }
      if (!shot.gone && --shot.ticksLeft <= 0) {
        finish(shot);
      } else if (!shot.gone && match.physics.isLost(shot)) {
        spend(shot);
      }
    }
  }

  private void fly(Shot shot) {
    double fall =
        shot.gun.style().flight() == Gun.Flight.ARC ? Balance.GRAVITY * Match.SECONDS_PER_TICK : 0;
    if (shot.gun.style() == Gun.Style.HOMING) {
      steer(shot);
    }
    double dx = shot.vx * Match.SECONDS_PER_TICK;
    double dy = (shot.vy - fall / 2) * Match.SECONDS_PER_TICK;
    double dz = shot.vz * Match.SECONDS_PER_TICK;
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
            && match.aiming.isTarget(actor, shot.team())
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
    if (shot.gun.style() == Gun.Style.FUSE) {
      return null;
    }
    double margin = shot.gun.style() == Gun.Style.FLAME ? FLAME_RADIUS : shot.radius;
    double step = Math.abs(dx) + Math.abs(dz);
    match.near(shot.x + dx / 2, shot.z + dz / 2, step / 2 + margin, nearby);
    Actor first = null;
    for (int i = 0; i < nearby.size(); i++) {
      if (nearby.get(i) instanceof Actor actor
          && actor.alive()
          && actor.isEnemyOf(shot.team())
          && !(shot.gun.style() == Gun.Style.FLAME && isBehind(shot, actor))
          && Geometry.passes(shot.x, shot.y, shot.z, dx, dy, dz, actor, margin)
          && (first == null || shot.distanceTo(actor) < shot.distanceTo(first))) {
        first = actor;
      }
    }
    return first;
  }

  /** A flame burns each unit once: it ignores whatever is no further along than the last. */
  private static boolean isBehind(Shot flame, Actor actor) {
    Actor last = flame.mark;
    return last != null && (actor.x - last.x) * flame.vx + (actor.z - last.z) * flame.vz <= 0;
  }

  private void strike(Shot shot, Actor victim) {
    Gun gun = shot.gun;
    if (gun.blast() == 0) {
      match.damage.hurt(victim, gun.damage(), shot.shooter);
    }
    if (victim instanceof Unit unit && !unit.shielded()) {
      switch (gun.style()) {
        case FREEZE -> match.conditions.chill(unit);
        case SPREAD -> match.movement.knock(unit, shot.shooter.x, shot.shooter.z, PELLET_SHOVE, 0);
        case FLAME -> {
          unit.burning = Balance.BURN_TICKS;
          shot.mark = unit;
          return;
        }
        default -> {}
      }
    }
    impact(shot, victim);
  }

  private void meetWall(Shot shot) {
    shot.moveTo(
        shot.x + hit.normalX * STAND_OFF,
        shot.y + hit.normalY * STAND_OFF,
        shot.z + hit.normalZ * STAND_OFF);
    if (shot.gun.style() == Gun.Style.FUSE) {
      shot.setVelocity(0, Math.min(shot.vy, 0), 0);
      shot.grounded = hit.normalY > 0;
      mark(shot, shot.x, shot.grounded ? shot.y - STAND_OFF : shot.targetY, shot.z);
      return;
    }
    if (shot.gun.blast() == 0) {
      match.scripts.shoot(hit.item(), shot.shooter);
    }
    impact(shot, null);
  }

  private void impact(Shot shot, @Nullable Actor victim) {
    if (shot.gun.blast() == 0) {
      match.events.add(Event.Kind.IMPACT, shot).by(victim).of(shot.team()).with(shot.gun);
    }
    finish(shot);
  }

  private void finish(Shot shot) {
    Gun gun = shot.gun;
    spend(shot);
    if (gun.blast() > 0) {
      match
          .damage
          .explode(shot.x, shot.y, shot.z, gun.blast(), gun.damage(), shot.shooter)
          .with(gun);
    }
    if (gun.style() == Gun.Style.CLUSTER && !shot.bomblet) {
      scatter(shot);
    }
  }

  private void scatter(Shot cluster) {
    for (int i = 0; i < cluster.gun.count(); i++) {
      double heading = cluster.yaw + 360 * (i + 0.5) / cluster.gun.count();
      Shot bomblet = create(cluster.gun, cluster.shooter, cluster.x, cluster.y, cluster.z);
      bomblet.bomblet = true;
      lob(
          bomblet,
          cluster.x + Angle.sin(heading) * BOMBLET_SCATTER,
          cluster.targetY,
          cluster.z + Angle.cos(heading) * BOMBLET_SCATTER,
          BOMBLET_SECONDS);
    }
  }

  private void spend(Shot shot) {
    match.roster.retire(shot);
    justSpent.add(shot);
  }
}
