package flatshade.stackmates.match;

import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.engine.play.Command;
import flatshade.stackmates.tables.Balance;
import flatshade.stackmates.tables.Stat;
import flatshade.stackmates.tables.UnitClass.Talent;

/** Running, jumping, flying and falling. */
final class Movement {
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

  private final Match match;

  Movement(Match match) {
    this.match = match;
  }

  void run(Unit unit) {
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

  private static double pace(Unit unit, boolean aiming) {
    double pace = unit.unitClass.speed();
    if (unit.carried instanceof Token) {
      pace *= Balance.TOKEN_PACE;
    } else if (unit.carried != null && !unit.has(Talent.HAULS)) {
      pace *= Balance.CARRYING_PACE;
    } else if (aiming && !unit.has(Talent.SHOOTS)) {
      pace *= Balance.FIRING_PACE;
    }
    return pace
        * (unit.chilled() ? Balance.CHILLED_PACE : 1)
        * (unit.guest ? Balance.GUEST_PACE : 1);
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

  void jump(Unit unit, Actor body, double height) {
    if (body.grounded) {
      unit.groundedTick = match.ticks;
    }
    boolean footing = match.ticks - unit.groundedTick <= LATE_JUMP_TICKS;
    if (height > 0 && footing && unit.presses.take(Controls.JUMP)) {
      body.setVelocity(body.vx, Math.sqrt(2 * Balance.GRAVITY * height), body.vz);
      unit.groundedTick = Entity.NEVER;
      unit.team.count(Stat.JUMPS, 1);
      match.events.add(Event.Kind.JUMPED, body);
    }
  }

  private void fly(Unit unit) {
    if (!unit.has(Talent.FLIES)) {
      return;
    }
    unit.flying = !unit.grounded && !unit.frozen() && unit.command.has(Controls.JUMP);
    if (unit.grounded) {
      unit.fuel = Math.min(Balance.FLIGHT_TICKS, unit.fuel + REFUEL_RATE);
    } else if (unit.flying && unit.fuel > 0) {
      unit.fuel--;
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
    match.physics.move(actor, true);
    if (actor.grounded && !wasGrounded && fall > SOFT_LANDING) {
      match.events.add(Event.Kind.LANDED, actor).sized(fall);
    }
    match.scripts.touch(actor, match.physics.bumped, match.physics.floor);
    if (actor.grounded && match.ticks % SAFE_GROUND_TICKS == 0) {
      noteSafeGround(actor);
    } else if (match.physics.isLost(actor)) {
      fishOut(actor);
    }
    match.grid.file(actor);
  }

  void noteSafeGround(Actor actor) {
    actor.safeX = actor.x;
    actor.safeY = actor.y;
    actor.safeZ = actor.z;
  }

  private void fishOut(Actor actor) {
    match.events.add(Event.Kind.SPLASHED, actor);
    actor.team.count(Stat.SPLASHES, 1);
    putBack(actor, actor.safeX, actor.safeY, actor.safeZ);
    match.damage.hurt(actor, Balance.FALL_DAMAGE, null);
  }

  /** Stands an actor on clear ground near a point, or failing that at its home. */
  void putBack(Actor actor, double x, double y, double z) {
    if (!match.physics.standNear(actor, x, y, z)) {
      match.roster.stand(actor, actor.team.home());
    }
    match.grid.file(actor);
  }

  /** Sends a unit staggering away from a point. */
  void knock(Unit unit, double fromX, double fromZ, double speed, double lift) {
    double distance = unit.distanceTo(fromX, fromZ);
    if (distance == 0 || unit.has(Talent.ENDURES)) {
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
