package flatshade.stackmates.rules.combat;

import flatshade.engine.collision.Hit;
import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.engine.state.Cache;
import flatshade.stackmates.content.Flight;
import flatshade.stackmates.content.Gun;
import flatshade.stackmates.content.Mix;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.rules.bodies.Physics;
import flatshade.stackmates.rules.bodies.Roster;
import flatshade.stackmates.rules.scripts.Scripts;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Fixture;
import flatshade.stackmates.state.Geometry;
import flatshade.stackmates.state.MatchState;
import flatshade.stackmates.state.Shot;
import flatshade.stackmates.state.Stack;
import flatshade.stackmates.state.Team;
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
  private static final int TRIP_LOOK_TICKS = 4;

  /** A returning shot is caught this near its shooter. */
  private static final double CAUGHT = 0.8;

  /** Cells that a lob drifts in a tick, for each degree that a straight shot would turn. */
  private static final double LOB_DRIFT = 0.025;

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

  void launch(Actor shooter, Gun gun, Mix mix, Aim aim) {
    double y = Aiming.muzzleY(shooter);
    double distance = Math.max(shooter.distanceTo(aim), shooter.radius);
    for (int i = 0; i < gun.count() && match.shots.size() < MOST_SHOTS; i++) {
      double stray = gun.spread() * across(gun, i);
      Shot shot = create(gun, mix, shooter, shooter.x, y, shooter.z);
      if (gun.arcs()) {
        double sin = Angle.sin(stray);
        double shortfall = 1 - Angle.cos(stray);
        double east = aim.x - shooter.x;
        double north = aim.z - shooter.z;
        double seconds = Math.max(SHORTEST_ARC_SECONDS, distance / shot.fullSpeed());
        lob(
            shot,
            aim.x + north * sin - east * shortfall,
            aim.y,
            aim.z - east * sin - north * shortfall,
            seconds);
      } else {
        shot.vy = (aim.y - y) / distance * shot.fullSpeed();
        shot.ticksLeft = (int) (gun.range() / shot.fullSpeed() * MatchState.TICKS_PER_SECOND);
        shot.mark = homing(shot) > 0 && !gun.flight().pierces() ? aim.target : null;
        point(shot, shooter.headingTo(aim) + stray);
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

  private Shot create(Gun gun, Mix mix, Actor shooter, double x, double y, double z) {
    Shot shot = new Shot(gun, shooter);
    shot.mix = mix;
    shot.placeAt(x, y, z);
    return roster.enrol(shot, match.shots);
  }

  private static void point(Shot shot, double heading) {
    shot.yaw = Angle.wrap(heading);
    shot.vx = Angle.sin(heading) * shot.fullSpeed();
    shot.vz = Angle.cos(heading) * shot.fullSpeed();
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
      } else {
        lie(shot);
      }
      if (!shot.gone && --shot.ticksLeft <= 0) {
        expire(shot);
      } else if (!shot.gone && physics.isLost(shot)) {
        roster.retire(shot);
      }
    }
  }

  /** One tick of a shot that lies on the ground: a swarm stings, and a mine waits to be tripped. */
  private void lie(Shot shot) {
    Gun gun = shot.gun;
    if (gun.stings() > 0 && shot.ticksLeft % gun.stings() == 0) {
      hits.sting(Attack.of(shot), shot.spot());
    }
    if (gun.trip() > 0 && shot.ticksLeft % TRIP_LOOK_TICKS == 0) {
      match.near(shot.x, shot.z, gun.trip(), nearby);
      for (int i = 0; i < nearby.size(); i++) {
        if (nearby.get(i) instanceof Actor actor
            && canHit(shot.team(), actor)
            && Math.abs(actor.y - shot.y) < gun.trip()) {
          shot.ticksLeft = 1;
        }
      }
    }
  }

  /** Turns a returning shot round. False for any other, and for one that already has. */
  private static boolean turnBack(Shot shot) {
    if (shot.gun.flight() != Flight.RETURNING || shot.returning || shot.bounces > 0) {
      return false;
    }
    shot.returning = true;
    shot.mark = null;
    shot.ticksLeft = 1 + (int) (Gun.MAX_RANGE / shot.fullSpeed() * MatchState.TICKS_PER_SECOND);
    return true;
  }

  /** A bullet that has met nothing only fades, even with powder in it. */
  private void expire(Shot shot) {
    if (turnBack(shot)) {
      return;
    }
    if (shot.gun.stings() > 0 || (shot.gun.blast() == 0 && shot.gun.scatter() == 0)) {
      roster.retire(shot);
      if (shot.gun.stings() > 0) {
        bounce(shot, null, shot.yaw);
      }
      return;
    }
    finish(shot);
    if (shot.gun.fuse() > 0) {
      bounce(shot, null, shot.yaw);
    }
  }

  private void fly(Shot shot) {
    double fall = shot.gun.arcs() ? match.balance.gravity * MatchState.SECONDS_PER_TICK : 0;
    if (shot.returning) {
      if (shot.distanceTo(shot.shooter) < CAUGHT) {
        roster.retire(shot);
        return;
      }
      flyAt(shot, shot.shooter, 180);
    } else if (homing(shot) > 0 && !shot.bomblet) {
      steer(shot);
    }
    double dx = shot.vx * MatchState.SECONDS_PER_TICK;
    double dy = (shot.vy - fall / 2) * MatchState.SECONDS_PER_TICK;
    double dz = shot.vz * MatchState.SECONDS_PER_TICK;
    shot.vy -= fall;
    boolean stopped = match.terrain.space().ray(shot.x, shot.y, shot.z, dx, dy, dz, hit);
    double share = hit.fraction;
    Entity victim = firstVictim(shot, dx * share, dy * share, dz * share);
    shot.moveTo(shot.x + dx * share, shot.y + dy * share, shot.z + dz * share);
    if (victim != null) {
      strike(shot, victim);
    }
    if (stopped && !shot.gone) {
      meetWall(shot);
    }
  }

  /** Degrees that it turns in a tick. */
  private static double homing(Shot shot) {
    return shot.mix.below().homing() + (shot.gun.flight() == Flight.HOMING ? HOMING_TURN : 0);
  }

  private void steer(Shot shot) {
    // A piercing or a bounced shot's mark is what it has just hit, so it looks afresh each time.
    boolean keepsMark = !shot.gun.flight().pierces() && shot.bounces == 0;
    Actor quarry = keepsMark ? shot.mark : null;
    if (quarry == null && (!keepsMark || shot.ticksLeft % HOMING_LOOK_TICKS == 0)) {
      quarry = nearestEnemy(shot, shot.mark);
      shot.mark = keepsMark ? quarry : shot.mark;
    }
    if (quarry != null && shot.gun.arcs()) {
      double east = Numbers.clamp(quarry.x - shot.targetX, -1, 1) * homing(shot) * LOB_DRIFT;
      double north = Numbers.clamp(quarry.z - shot.targetZ, -1, 1) * homing(shot) * LOB_DRIFT;
      if (match.terrain.isClear(shot.x, shot.y, shot.z, shot.x + east, shot.y, shot.z + north)) {
        shot.moveTo(shot.x + east, shot.y, shot.z + north);
        mark(shot, shot.targetX + east, shot.targetY, shot.targetZ + north);
      }
    } else if (quarry != null) {
      flyAt(shot, quarry, homing(shot));
    }
  }

  private static void flyAt(Shot shot, Actor quarry, double mostTurn) {
    point(shot, Angle.turnTowards(shot.yaw, shot.headingTo(quarry), mostTurn));
    shot.vy = (quarry.middleY() - shot.y) / Math.max(shot.distanceTo(quarry), 1) * shot.fullSpeed();
  }

  private @Nullable Actor nearestEnemy(Shot shot, @Nullable Entity except) {
    match.grid.search(shot.x, shot.z, HOMING_SIGHT, nearby);
    Actor nearest = null;
    for (int i = 0; i < nearby.size(); i++) {
      if (nearby.get(i) instanceof Actor actor
          && actor != except
          && aiming.isTarget(actor, shot.team())
          && (nearest == null || shot.distanceTo(actor) < shot.distanceTo(nearest))) {
        nearest = actor;
      }
    }
    return nearest;
  }

  static boolean canHit(Team team, Entity entity) {
    return entity instanceof Fixture
        || (entity instanceof Actor actor && actor.alive() && actor.isEnemyOf(team));
  }

  private @Nullable Entity firstVictim(Shot shot, double dx, double dy, double dz) {
    if (shot.gun.fuse() > 0) {
      return null;
    }
    double margin = shot.gun.flight().pierces() ? PIERCING_RADIUS : shot.radius;
    double step = Math.abs(dx) + Math.abs(dz);
    match.near(shot.x + dx / 2, shot.z + dz / 2, step / 2 + margin, nearby);
    Entity first = null;
    for (int i = 0; i < nearby.size(); i++) {
      Entity actor = nearby.get(i);
      if ((canHit(shot.team(), actor) || Hits.mends(shot.gun, shot.mix, shot.shooter, actor))
          && !(actor == shot.mark && (shot.bounces > 0 || shot.returning))
          && !(shot.gun.flight().pierces() && isBehind(shot, actor))
          && Geometry.passes(shot.x, shot.y, shot.z, dx, dy, dz, actor, margin)
          && (first == null || shot.distanceTo(actor) < shot.distanceTo(first))) {
        first = actor;
      }
    }
    return first;
  }

  /** A piercing shot hits each unit once: it ignores whatever is no further along than the last. */
  private static boolean isBehind(Shot shot, Entity actor) {
    Actor last = shot.mark;
    return last != null && (actor.x - last.x) * shot.vx + (actor.z - last.z) * shot.vz <= 0;
  }

  private void strike(Shot shot, Entity victim) {
    Attack attack = Attack.of(shot);
    hits.strike(attack, victim);
    boolean soft = victim instanceof Stack || (victim instanceof Unit unit && !unit.shielded());
    if (shot.gun.flight().pierces() && soft) {
      shot.mark = (Actor) victim;
      hits.burst(attack, shot.x, shot.y, shot.z);
    } else if (turnBack(shot)) {
      shot.mark = victim instanceof Actor actor ? actor : null;
      hits.burst(attack, shot.x, shot.y, shot.z);
    } else {
      impact(shot);
      bounce(shot, victim instanceof Actor actor ? actor : null, shot.yaw + 180);
    }
  }

  /**
   * Sends a spent shot on, at the nearest other enemy or else on a heading, if it has a bounce
   * left.
   */
  private void bounce(Shot spent, @Nullable Actor struck, double otherwise) {
    if (spent.bomblet
        || spent.bounces >= spent.mix.below().bounces()
        || match.shots.size() >= MOST_SHOTS) {
      return;
    }
    Actor next = nearestEnemy(spent, struck);
    Shot shot = create(spent.gun, spent.mix, spent.shooter, spent.x, spent.y, spent.z);
    shot.bounces = spent.bounces + 1;
    shot.mark = struck;
    double heading = next != null ? shot.headingTo(next) : spent.gun.arcs() ? spent.yaw : otherwise;
    if (spent.gun.arcs()) {
      double distance = next == null ? BOMBLET_SCATTER : shot.distanceTo(next);
      lob(
          shot,
          shot.x + Angle.sin(heading) * distance,
          spent.targetY,
          shot.z + Angle.cos(heading) * distance,
          BOMBLET_SECONDS);
    } else {
      shot.ticksLeft = 1 + (int) (HOMING_SIGHT / shot.fullSpeed() * MatchState.TICKS_PER_SECOND);
      point(shot, heading);
    }
    shot.previousYaw = shot.yaw;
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
    if (Attack.of(shot).blast() == 0) {
      scripts.shoot(hit.item(), shot.shooter);
    }
    if (turnBack(shot)) {
      return;
    }
    double inwards = 2 * (shot.vx * hit.normalX + shot.vz * hit.normalZ);
    double mirrored =
        Angle.heading(shot.vx - inwards * hit.normalX, shot.vz - inwards * hit.normalZ);
    impact(shot);
    bounce(shot, null, mirrored);
  }

  private void impact(Shot shot) {
    if (Attack.of(shot).blast() == 0) {
      match.events.add(new Event.Impact(match.ticks, shot.spot(), shot.gun.id()));
    }
    finish(shot);
  }

  private void finish(Shot shot) {
    roster.retire(shot);
    hits.burst(Attack.of(shot), shot.x, shot.y, shot.z);
    if (!shot.bomblet && shot.bounces == 0) {
      scatter(shot);
    }
  }

  private void scatter(Shot cluster) {
    for (int i = 0; i < cluster.gun.scatter() && match.shots.size() < MOST_SHOTS; i++) {
      double heading = cluster.yaw + 360 * (i + 0.5) / cluster.gun.scatter();
      Shot bomblet =
          create(cluster.gun, cluster.mix, cluster.shooter, cluster.x, cluster.y, cluster.z);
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
