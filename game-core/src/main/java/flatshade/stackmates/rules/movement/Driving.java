package flatshade.stackmates.rules.movement;

import static java.util.Objects.requireNonNull;

import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.engine.play.Command;
import flatshade.engine.state.Cache;
import flatshade.stackmates.arena.Terrain;
import flatshade.stackmates.content.Stat;
import flatshade.stackmates.content.Trait;
import flatshade.stackmates.content.VehicleType;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.rules.bodies.Health;
import flatshade.stackmates.rules.bodies.Physics;
import flatshade.stackmates.rules.bodies.Thefts;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Crate;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Load;
import flatshade.stackmates.state.MatchState;
import flatshade.stackmates.state.Stack;
import flatshade.stackmates.state.Unit;
import flatshade.stackmates.state.Vehicle;
import java.util.ArrayList;
import java.util.List;

/** Vehicles: getting in and out, steering, scooping up crates, and running units over. */
public final class Driving {
  /** Ticks from a standstill to full speed. */
  private static final double RUN_UP_TICKS = 14;

  /** The share of full speed kept while turning right round. */
  private static final double TURNING_PACE = 0.25;

  /** The share of full speed at which a vehicle is dangerous. */
  private static final double RAMMING_PACE = 0.6;

  private static final int RAM_TICKS = 45;
  private static final double RAM_SHOVE = 11;
  private static final double RAM_LIFT = 7;
  private static final double BUMPER = 0.2;
  private static final double HOP_SPEED = 7;
  private static final double SPILL_SPEED = 4;
  private static final double CLIMB_SPEED = 5;
  private static final double CLIMB_GRIP = 0.4;

  /** A blade that is pushed against a stack or a building rams it this many ticks apart. */
  private static final int PLOUGH_TICKS = 30;

  private final MatchState match;
  private final Physics physics;
  private final Health health;
  private final Movement movement;
  private final Loads loads;
  @Cache private final List<Entity> nearby = new ArrayList<>();

  public Driving(MatchState match, Physics physics, Health health, Movement movement, Loads loads) {
    this.match = match;
    this.physics = physics;
    this.health = health;
    this.movement = movement;
    this.loads = loads;
  }

  /** Takes the wheel, or else the second seat. */
  public void board(Unit unit, Vehicle vehicle) {
    if (vehicle.driver == null) {
      Thefts.note(match, unit, vehicle.team);
      vehicle.team = unit.team;
      vehicle.driver = unit;
    } else {
      vehicle.gunner = unit;
    }
    unit.vehicle = vehicle;
    unit.burnTicks = 0;
    match.grid.remove(unit);
    match.events.add(new Event.Boarded(match.ticks, vehicle.spot(), vehicle.id, unit.id));
  }

  /** Has a driver and a gunner change places. False if a unit is neither, or is alone. */
  public static boolean changeSeats(Unit unit) {
    Vehicle vehicle = unit.vehicle;
    if (vehicle == null || vehicle.gunner == null) {
      return false;
    }
    Unit gunner = vehicle.gunner;
    vehicle.gunner = vehicle.driver;
    vehicle.driver = gunner;
    return true;
  }

  /** A gunner who is left alone takes the wheel. */
  public void leave(Unit unit) {
    Vehicle vehicle = requireNonNull(unit.vehicle);
    vehicle.driver = unit.isGunner() ? vehicle.driver : vehicle.gunner;
    vehicle.gunner = null;
    vehicle.team = vehicle.driver == null ? vehicle.team : vehicle.driver.team;
    unit.vehicle = null;
    unit.moveTo(vehicle.x, vehicle.y, vehicle.z);
    unit.grounded = vehicle.grounded;
    double side = vehicle.radius + unit.radius;
    physics.shove(unit, -Angle.cos(vehicle.yaw) * side, Angle.sin(vehicle.yaw) * side);
    unit.setVelocity(0, HOP_SPEED, 0);
    unit.rammedTick = match.ticks;
    unit.noteSafeGround();
    if (vehicle.type.flies() > 0 || match.isAfloat(vehicle)) {
      unit.safeX = vehicle.safeX;
      unit.safeY = vehicle.safeY;
      unit.safeZ = vehicle.safeZ;
    }
    match.grid.file(unit);
    match.events.add(new Event.Alighted(match.ticks, vehicle.spot(), vehicle.id, unit.id));
    if (vehicle.driver == null) {
      spill(vehicle);
    }
  }

  private void spill(Vehicle vehicle) {
    for (int i = 0; i < vehicle.cargo.size(); i++) {
      Crate crate = vehicle.cargo.get(i);
      double heading = vehicle.yaw + 180 + 360.0 * i / vehicle.cargo.size();
      crate.moveTo(vehicle.x, vehicle.y, vehicle.z);
      crate.setVelocity(
          Angle.sin(heading) * SPILL_SPEED, HOP_SPEED, Angle.cos(heading) * SPILL_SPEED);
      loads.loosen(crate);
    }
    vehicle.cargo.clear();
  }

  public void tick() {
    for (int i = 0; i < match.vehicles.size(); i++) {
      Vehicle vehicle = match.vehicles.get(i);
      Unit driver = vehicle.driver;
      steer(vehicle, driver == null ? Command.IDLE : driver.command);
      if (vehicle.isFlying()) {
        fly(vehicle);
      } else {
        if (driver != null) {
          movement.jump(driver, vehicle, vehicle.type.jumpHeight());
        }
        movement.move(vehicle);
      }
      if (driver != null) {
        meetNeighbours(vehicle, driver);
        carryAlong(vehicle, driver);
      }
    }
  }

  /**
   * Keeps its height over the ground, or over the last that it saw, and climbs whatever it meets.
   */
  private void fly(Vehicle vehicle) {
    double ground = match.terrain.groundAt(vehicle.x, vehicle.middleY(), vehicle.z);
    if (ground != Terrain.NO_GROUND) {
      vehicle.noteSafeGround();
      vehicle.safeY = ground;
    }
    double wanted =
        Numbers.clamp(vehicle.safeY + vehicle.type.flies() - vehicle.y, -1, 1) * CLIMB_SPEED;
    double climb = vehicle.vy + Numbers.clamp(wanted - vehicle.vy, -CLIMB_GRIP, CLIMB_GRIP);
    // The rotor gives back what gravity takes in this tick.
    vehicle.setVelocity(
        vehicle.vx, climb + match.balance.gravity * MatchState.SECONDS_PER_TICK / 2, vehicle.vz);
    movement.move(vehicle);
    vehicle.vy = physics.bumped != null ? CLIMB_SPEED : climb;
  }

  /** The stick says where to go, as on foot; the vehicle has to turn to get there. */
  private void steer(Vehicle vehicle, Command command) {
    double stickX = Movement.axis(command.moveX());
    double stickZ = Movement.axis(command.moveZ());
    double pace = Math.min(1, Numbers.length(stickX, stickZ));
    VehicleType type = vehicle.type;
    if (pace > 0) {
      double heading = Angle.heading(stickX, stickZ);
      vehicle.yaw =
          Angle.turnTowards(vehicle.yaw, heading, type.turnRate() * MatchState.SECONDS_PER_TICK);
      pace *= Math.max(TURNING_PACE, Angle.cos(heading - vehicle.yaw));
    }
    double speed =
        pace
            * type.speed()
            * vehicle.mix.below().pace()
            * (match.isAfloat(vehicle) ? type.floats() : 1);
    Movement.approach(
        vehicle,
        Angle.sin(vehicle.yaw) * speed,
        Angle.cos(vehicle.yaw) * speed,
        type.speed() / RUN_UP_TICKS);
  }

  private void carryAlong(Vehicle vehicle, Unit driver) {
    seat(driver, vehicle);
    if (vehicle.gunner != null) {
      seat(vehicle.gunner, vehicle);
    }
    vehicle.turretYaw = (vehicle.gunner != null ? vehicle.gunner : driver).aimYaw;
    for (int i = 0; i < vehicle.cargo.size(); i++) {
      vehicle.cargo.get(i).moveTo(vehicle.x, vehicle.y + vehicle.height + i, vehicle.z);
      vehicle.cargo.get(i).yaw = vehicle.yaw;
    }
  }

  private void seat(Unit rider, Vehicle vehicle) {
    Command command = rider.command;
    if (match.ticks - rider.firedTick > MatchState.TICKS_PER_SECOND) {
      rider.aimYaw =
          Controls.aims(command) ? Angle.heading(command.aimX(), command.aimY()) : vehicle.yaw;
    }
    rider.moveTo(vehicle.x, vehicle.y, vehicle.z);
    rider.setVelocity(vehicle.vx, vehicle.vy, vehicle.vz);
    rider.grounded = vehicle.grounded;
    rider.yaw = vehicle.yaw;
  }

  private void meetNeighbours(Vehicle vehicle, Unit driver) {
    double travelled = vehicle.distanceTo(vehicle.previousX, vehicle.previousZ);
    boolean ramming =
        vehicle.type.ramDamage() > 0
            && travelled >= vehicle.type.speed() * RAMMING_PACE * MatchState.SECONDS_PER_TICK;
    match.near(vehicle.x, vehicle.z, vehicle.radius + BUMPER, nearby);
    for (int i = 0; i < nearby.size(); i++) {
      Entity other = nearby.get(i);
      boolean winched =
          other instanceof Crate
              && other.y < vehicle.y
              && vehicle.y - other.y < vehicle.type.flies() + 0.5
              && vehicle.isFlying();
      if (!vehicle.overlapsInHeight(other) && !winched) {
        continue;
      }
      if (other instanceof Crate crate && vehicle.cargo.size() < vehicle.type.cargo()) {
        scoop(vehicle, driver, crate);
      } else if (other instanceof Unit unit && ramming && unit.isEnemyOf(vehicle.team)) {
        runOver(vehicle, driver, unit);
      } else if (other instanceof Actor obstacle && !(obstacle instanceof Unit)) {
        plough(vehicle, driver, obstacle);
      }
    }
  }

  private void plough(Vehicle vehicle, Unit driver, Actor obstacle) {
    if (obstacle.alive()
        && obstacle.isEnemyOf(vehicle.team)
        && vehicle.shieldsFrom(obstacle)
        && vehicle.speed() > 0
        && match.ticks % PLOUGH_TICKS == 0) {
      match.events.add(new Event.Impact(match.ticks, obstacle.spot(), vehicle.type.plain().id()));
      health.hurt(obstacle, vehicle.type.ramDamage() / (obstacle instanceof Stack ? 1 : 4), driver);
    }
  }

  private void scoop(Vehicle vehicle, Unit driver, Crate crate) {
    vehicle.cargo.add(crate);
    crate.handler = driver;
    crate.setVelocity(0, 0, 0);
    crate.enter(Load.State.HAULED, match.ticks);
    match.grid.remove(crate);
    match.events.add(new Event.Lifted(match.ticks, crate.spot(), crate.id, vehicle.id));
  }

  private void runOver(Vehicle vehicle, Unit driver, Unit unit) {
    if (unit.has(Trait.UNSHAKABLE)) {
      vehicle.vx = 0;
      vehicle.vz = 0;
    } else if (match.ticks - unit.rammedTick > RAM_TICKS && !unit.shielded()) {
      unit.rammedTick = match.ticks;
      driver.team.count(Stat.RUN_OVER, 1);
      match.events.add(new Event.RunOver(match.ticks, unit.spot(), unit.id, vehicle.id));
      health.hurt(unit, vehicle.type.ramDamage(), driver);
      loads.fumble(unit);
      movement.knock(unit, vehicle.x, vehicle.z, RAM_SHOVE, RAM_LIFT);
    }
  }
}
