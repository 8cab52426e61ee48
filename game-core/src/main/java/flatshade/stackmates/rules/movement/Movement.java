package flatshade.stackmates.rules.movement;

import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.engine.play.Command;
import flatshade.stackmates.content.Stat;
import flatshade.stackmates.content.Trait;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.rules.bodies.Health;
import flatshade.stackmates.rules.bodies.Physics;
import flatshade.stackmates.rules.bodies.Roster;
import flatshade.stackmates.rules.scripts.Scripts;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.MatchState;
import flatshade.stackmates.state.Token;
import flatshade.stackmates.state.Unit;

/** Running, jumping, flying and falling. */
public final class Movement {
  /** Cells a second gained each tick: full speed, or a stop, in a tenth of a second. */
  private static final double GRIP = 1.2;

  private static final double AIR_GRIP = 0.6;
  private static final double STAGGERED_GRIP = 0.25;
  private static final int STAGGER_TICKS = 12;
  private static final double TURN_PER_TICK = 24;
  private static final int LATE_JUMP_TICKS = 6;

  /** A unit goes on facing its aim for this long after a shot. */
  private static final int AIMING_TICKS = 24;

  private static final double CLIMB_SPEED = 4.5;
  private static final double CEILING = 3.4;
  private static final double GLIDE_SPEED = 2;
  private static final int REFUEL_RATE = 2;
  private static final int SAFE_GROUND_TICKS = 30;
  private static final double SOFT_LANDING = 3;

  private final MatchState match;
  private final Physics physics;
  private final Health health;
  private final Roster roster;
  private final Scripts scripts;

  public Movement(
      MatchState match, Physics physics, Health health, Roster roster, Scripts scripts) {
    this.match = match;
    this.physics = physics;
    this.health = health;
    this.roster = roster;
    this.scripts = scripts;
  }

  public void run(Unit unit) {
    double stickX = unit.frozen() ? 0 : axis(unit.command.moveX());
    double stickZ = unit.frozen() ? 0 : axis(unit.command.moveZ());
    double push = Numbers.length(stickX, stickZ);
    boolean aiming = match.ticks - unit.firedTick < AIMING_TICKS;
    double speed = pace(unit, aiming) / Math.max(1, push);
    accelerate(unit, stickX * speed, stickZ * speed);
    if (aiming) {
      unit.yaw = unit.aimYaw;
    } else if (push > 0) {
      unit.yaw = Angle.turnTowards(unit.yaw, Angle.heading(stickX, stickZ), TURN_PER_TICK);
      unit.aimYaw = unit.yaw;
    }
    if (!unit.frozen()) {
      jump(unit, unit, unit.unitClass.jumpHeight());
    }
    fly(unit);
    move(unit);
  }

  /** A command's axis, from -1 to 1. */
  static double axis(int value) {
    return Numbers.clamp((double) value / Command.FULL, -1, 1);
  }

  public double pace(Unit unit, boolean aiming) {
    double pace = unit.unitClass.speed() * unit.mix.below().pace();
    for (int i = 0; i < unit.tower.size(); i++) {
      pace *= match.balance.towerPace;
    }
    if (unit.carried instanceof Token) {
      pace *= match.balance.tokenPace;
    } else if (unit.carried != null && !unit.has(Trait.HAULS)) {
      pace *= match.balance.carryingPace;
    } else if (aiming && !unit.has(Trait.FIRES_RUNNING)) {
      pace *= match.balance.firingPace;
    }
    return pace
        * (unit.chilled() ? match.balance.chilledPace : 1)
        * (unit.guest ? match.balance.guestPace : 1);
  }

  private void accelerate(Unit unit, double wantX, double wantZ) {
    double grip =
        match.ticks < unit.staggeredUntil ? STAGGERED_GRIP : unit.grounded ? GRIP : AIR_GRIP;
    approach(unit, wantX, wantZ, grip);
  }

  /** Changes a velocity across the ground by no more than the grip. */
  static void approach(Entity entity, double wantX, double wantZ, double grip) {
    double change = Numbers.length(wantX - entity.vx, wantZ - entity.vz);
    if (change <= grip) {
      entity.vx = wantX;
      entity.vz = wantZ;
    } else {
      entity.vx += (wantX - entity.vx) * grip / change;
      entity.vz += (wantZ - entity.vz) * grip / change;
    }
  }

  void jump(Unit unit, Actor body, double usualHeight) {
    double height = usualHeight + body.mix.below().leap();
    if (body.grounded) {
      unit.groundedTick = match.ticks;
    }
    boolean footing = match.ticks - unit.groundedTick <= LATE_JUMP_TICKS;
    if (height > 0 && footing && unit.presses.take(Controls.JUMP)) {
      body.setVelocity(body.vx, physics.leapSpeed(height), body.vz);
      unit.groundedTick = Entity.NEVER;
      unit.team.count(Stat.JUMPS, 1);
      match.events.add(new Event.Jumped(match.ticks, body.spot(), body.id));
    }
  }

  private void fly(Unit unit) {
    if (!unit.has(Trait.FLIES)) {
      return;
    }
    unit.flying = !unit.grounded && !unit.frozen() && unit.command.has(Controls.JUMP);
    if (unit.grounded) {
      unit.flownTicks = Math.max(0, unit.flownTicks - REFUEL_RATE);
    } else if (unit.flying && unit.fuel() > 0) {
      unit.flownTicks++;
      double climb = Numbers.clamp(unit.safeY + CEILING - unit.y, 0, 1) * CLIMB_SPEED;
      unit.vy = Math.max(unit.vy, climb);
    } else if (unit.flying) {
      unit.vy = Math.max(unit.vy, -GLIDE_SPEED);
    }
  }

  /** Moves a unit or a vehicle by its velocity, and sees to whatever it touches. */
  void move(Actor actor) {
    if (actor.grounded && actor.vx == 0 && actor.vz == 0) {
      return;
    }
    double fall = -actor.vy;
    boolean wasGrounded = actor.grounded;
    physics.move(actor, true);
    if (actor.grounded && !wasGrounded && fall > SOFT_LANDING) {
      match.events.add(new Event.Landed(match.ticks, actor.spot(), actor.id, fall));
    }
    scripts.touch(actor, physics.bumped, physics.floor);
    if (actor.grounded && match.ticks % SAFE_GROUND_TICKS == 0 && !match.isAfloat(actor)) {
      actor.noteSafeGround();
    } else if (physics.isLost(actor)) {
      fishOut(actor);
    }
    match.grid.file(actor);
  }

  private void fishOut(Actor actor) {
    match.events.add(new Event.Splashed(match.ticks, actor.spot(), actor.id));
    actor.team.count(Stat.SPLASHES, 1);
    roster.putBack(actor, actor.safeX, actor.safeY, actor.safeZ);
    health.hurt(actor, match.balance.fallDamage, null);
  }

  /** Sends a unit staggering away from a point. */
  public void knock(Unit unit, double fromX, double fromZ, double speed, double lift) {
    double distance = unit.distanceTo(fromX, fromZ);
    if (distance == 0 || unit.has(Trait.UNSHAKABLE)) {
      return;
    }
    unit.vx = (unit.x - fromX) / distance * speed;
    unit.vz = (unit.z - fromZ) / distance * speed;
    unit.staggeredUntil = match.ticks + STAGGER_TICKS;
    if (lift > 0) {
      unit.setVelocity(unit.vx, lift, unit.vz);
    }
  }
}
