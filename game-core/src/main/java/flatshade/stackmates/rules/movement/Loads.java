package flatshade.stackmates.rules.movement;

import static java.util.Objects.requireNonNull;

import flatshade.engine.math.Angle;
import flatshade.engine.state.Cache;
import flatshade.stackmates.content.Measures;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.rules.bodies.Physics;
import flatshade.stackmates.rules.bodies.Roster;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Crate;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Load;
import flatshade.stackmates.state.MatchState;
import flatshade.stackmates.state.Token;
import flatshade.stackmates.state.Unit;
import java.util.ArrayList;
import java.util.List;

/** Lifting, carrying and the fall of crates and tokens. */
public final class Loads {
  public static final double PARACHUTE_SPEED = 3.6;

  private static final double FRICTION = 0.7;
  private static final double ARM_LENGTH = 1;
  private static final double FUMBLE_HOP = 5;
  private static final int SETTLE_EVERY = 8;
  private static final double SPILL_SPEED = 4;
  private static final double ATTRACTED_SPEED = 8;

  private final MatchState match;
  private final Physics physics;
  private final Roster roster;
  private final Crowding crowding;
  @Cache private final List<Entity> nearby = new ArrayList<>();

  public Loads(MatchState match, Physics physics, Roster roster, Crowding crowding) {
    this.match = match;
    this.physics = physics;
    this.roster = roster;
    this.crowding = crowding;
  }

  /** One tick of a load that is not in flight. */
  public void tick(Load load) {
    switch (load.state) {
      case FALLING -> drift(load);
      case LOOSE -> lie(load);

      case CARRIED -> {
        Unit holder = requireNonNull(load.handler);
        int storey = holder.carried == load ? holder.tower.size() : holder.tower.indexOf(load);
        load.moveTo(holder.x, holder.y + holder.height + storey, holder.z);
        load.yaw = holder.yaw;
      }
      case THROWN, STACKED, HAULED -> {}
    }
  }

  private void drift(Load load) {
    load.y = Math.max(load.landingY, load.y - PARACHUTE_SPEED * MatchState.SECONDS_PER_TICK);
    if (load.y == load.landingY) {
      match.events.add(new Event.LoadLanded(match.ticks, load.spot(), load.id));
      loosen(load);
      roster.freeFromWalls(load);
    }
  }

  private void lie(Load load) {
    if (!load.grounded || load.vx != 0 || load.vz != 0) {
      physics.move(load, load instanceof Token);
      Movement.approach(load, 0, 0, load.grounded ? FRICTION : 0);
      match.grid.file(load);
      crowding.settle(load);
      checkLost(load);
    } else if ((match.ticks + load.id) % SETTLE_EVERY == 0) {
      crowding.settle(load);
    }
  }

  public void checkLost(Load load) {
    if (physics.isLost(load)) {
      match.events.add(new Event.Splashed(match.ticks, load.spot(), load.id));
      roster.retire(load);
    }
  }

  public void loosen(Load load) {
    load.enter(Load.State.LOOSE, match.ticks);
    match.grid.file(load);
  }

  /** Slides loose crates towards whatever attracts them. */
  public void attract(Actor magnet) {
    double range = magnet.mix.below().attracts();
    if (range == 0 || !magnet.filed || (match.ticks + magnet.id) % SETTLE_EVERY != 0) {
      return;
    }
    match.grid.search(magnet.x, magnet.z, range, nearby);
    for (int i = 0; i < nearby.size(); i++) {
      double distance = magnet.distanceTo(nearby.get(i));
      if (nearby.get(i) instanceof Crate crate && distance > magnet.radius + Measures.LIFT_REACH) {
        crate.vx = (magnet.x - crate.x) / distance * ATTRACTED_SPEED;
        crate.vz = (magnet.z - crate.z) / distance * ATTRACTED_SPEED;
      }
    }
  }

  /** A crate that is already in its hands goes under the new one. */
  public void lift(Unit unit, Load load) {
    if (unit.carried instanceof Crate held) {
      unit.tower.add(held);
    }
    unit.carried = load;
    // A shot fired just before must not come back as a throw.
    unit.presses.take(Controls.FIRE);
    load.handler = unit;
    load.setVelocity(0, 0, 0);
    load.enter(Load.State.CARRIED, match.ticks);
    match.grid.remove(load);
    match.events.add(new Event.Lifted(match.ticks, load.spot(), load.id, unit.id));
  }

  public void putDown(Unit unit) {
    Load load = release(unit);
    physics.shove(load, Angle.sin(unit.yaw) * ARM_LENGTH, Angle.cos(unit.yaw) * ARM_LENGTH);
    loosen(load);
    match.events.add(new Event.PutDown(match.ticks, load.spot(), load.id, unit.id));
  }

  /** Makes a unit drop whatever it carries. */
  public void fumble(Unit unit) {
    if (!unit.tower.isEmpty()) {
      match.events.add(new Event.Spilled(match.ticks, unit.spot(), unit.id, unit.cratesCarried()));
    }
    while (unit.carried != null) {
      double heading = unit.yaw + 137 * unit.tower.size();
      double speed = unit.tower.isEmpty() ? 0 : SPILL_SPEED;
      Load load = release(unit);
      load.setVelocity(Angle.sin(heading) * speed, FUMBLE_HOP, Angle.cos(heading) * speed);
      loosen(load);
    }
  }

  private Load release(Unit unit) {
    Load load = unit.handOver();
    leaveHands(load, unit);
    load.grounded = unit.grounded;
    return load;
  }

  /** A load is a little wider than its carrier, so beside a wall it has to start further out. */
  public void leaveHands(Load load, Unit unit) {
    load.moveTo(unit.x, unit.y, unit.z);
    if (physics.isInsideSolid(load)) {
      physics.standNear(load, unit.x, unit.y, unit.z);
    }
  }
}
