package flatshade.stackmates.match;

import static java.util.Objects.requireNonNull;

import flatshade.engine.math.Angle;

/** Lifting, carrying and the fall of crates and tokens. */
final class Loads {
  static final double PARACHUTE_SPEED = 3.6;

  private static final double FRICTION = 0.7;
  private static final double ARM_LENGTH = 1;
  private static final double FUMBLE_HOP = 5;
  private static final int SETTLE_EVERY = 8;

  private final Match match;

  Loads(Match match) {
    this.match = match;
  }

  void tick() {
    for (int i = 0; i < match.crates.size(); i++) {
      tick(match.crates.get(i));
    }
    for (int i = 0; i < match.tokens.size(); i++) {
      tick(match.tokens.get(i));
    }
  }

  private void tick(Load load) {
    if (load.gone) {
      return;
    }
    switch (load.state) {
      case FALLING -> drift(load);
      case LOOSE -> lie(load);
      case THROWN -> match.throwing.fly(load);
      case CARRIED -> {
        Unit holder = requireNonNull(load.handler);
        load.moveTo(holder.x, holder.y + holder.height, holder.z);
        load.yaw = holder.yaw;
      }
      case STACKED, HAULED -> {}
    }
  }

  private void drift(Load load) {
    load.y = Math.max(load.landingY, load.y - PARACHUTE_SPEED * Match.SECONDS_PER_TICK);
    if (load.y == load.landingY) {
      match.events.add(Event.Kind.LOAD_LANDED, load);
      loosen(load);
      freeFromWalls(load);
    }
  }

  private void lie(Load load) {
    if (!load.grounded || load.vx != 0 || load.vz != 0) {
      match.physics.move(load, load instanceof Token);
      Movement.approach(load, 0, 0, load.grounded ? FRICTION : 0);
      match.grid.file(load);
      match.crowding.settle(load);
      checkLost(load);
    } else if ((match.ticks + load.id) % SETTLE_EVERY == 0) {
      match.crowding.settle(load);
    }
  }

  void checkLost(Load load) {
    if (match.physics.isLost(load)) {
      match.events.add(Event.Kind.SPLASHED, load);
      match.roster.retire(load);
    }
  }

  void loosen(Load load) {
    load.enter(Load.State.LOOSE, match.ticks);
    match.grid.file(load);
  }

  void freeFromWalls(Entity entity) {
    if (match.physics.isInsideSolid(entity)
        && !match.physics.standNear(entity, entity.x, entity.y, entity.z)) {
      match.events.add(Event.Kind.SPLASHED, entity);
      match.roster.retire(entity);
    } else if (entity.square != Grid.OUTSIDE) {
      match.grid.file(entity);
    }
  }

  void lift(Unit unit, Load load) {
    unit.carried = load;
    // A shot fired just before must not come back as a throw.
    unit.presses.take(Controls.FIRE);
    load.handler = unit;
    load.setVelocity(0, 0, 0);
    load.enter(Load.State.CARRIED, match.ticks);
    match.grid.remove(load);
    match.events.add(Event.Kind.LIFTED, load).by(unit).of(unit.team);
  }

  void putDown(Unit unit) {
    Load load = release(unit);
    match.physics.shove(load, Angle.sin(unit.yaw) * ARM_LENGTH, Angle.cos(unit.yaw) * ARM_LENGTH);
    loosen(load);
    match.events.add(Event.Kind.PUT_DOWN, load).by(unit).of(unit.team);
  }

  /** Makes a unit drop whatever it carries. */
  void fumble(Unit unit) {
    if (unit.carried != null) {
      Load load = release(unit);
      load.setVelocity(0, FUMBLE_HOP, 0);
      loosen(load);
    }
  }

  private Load release(Unit unit) {
    Load load = requireNonNull(unit.carried);
    unit.carried = null;
    leaveHands(load, unit);
    load.grounded = unit.grounded;
    return load;
  }

  /** A load is a little wider than its carrier, so beside a wall it has to start further out. */
  void leaveHands(Load load, Unit unit) {
    load.moveTo(unit.x, unit.y, unit.z);
    if (match.physics.isInsideSolid(load)) {
      match.physics.standNear(load, unit.x, unit.y, unit.z);
    }
  }
}
