package flatshade.stackmates.rules.bodies;

import flatshade.engine.collision.Body;
import flatshade.engine.collision.CollisionSpace;
import flatshade.engine.collision.Hit;
import flatshade.engine.collision.Mover;
import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.engine.state.Cache;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Point;
import flatshade.stackmates.arena.Bounds;
import flatshade.stackmates.arena.Terrain;
import flatshade.stackmates.content.Measures;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.MatchState;
import org.jspecify.annotations.Nullable;

/** Moves entities among the arena's solids: walking, falling, and finding room to stand. */
public final class Physics {
  private static final double FASTEST_FALL = 30;

  /** A walker who clips a corner by less than this is steered round it. */
  private static final double CORNER_SLACK = 0.45;

  private static final double SEARCH_STEP = 0.75;
  private static final int SEARCH_RINGS = 24;
  private static final int SEARCH_DIRECTIONS = 8;

  private final double gravity;
  private final Bounds bounds;
  private final Terrain terrain;

  // The solids as the body that was last loaded meets them
  @Cache private CollisionSpace space;
  @Cache private Mover mover;

  @Cache private final Body body = new Body(0, 0);
  @Cache private final Hit hit = new Hit();

  /** What the latest {@link #move} ran into, and what it left the entity standing on. */
  public @Nullable LiveItem bumped;

  public @Nullable LiveItem floor;

  public Physics(Terrain terrain, double gravity) {
    this.gravity = gravity;
    this.terrain = terrain;
    bounds = terrain.bounds();
    space = terrain.space();
    mover = new Mover(space);
  }

  public boolean isInsideSolid(Entity entity) {
    load(entity);
    return space.overlap(body) != null;
  }

  public boolean isInside(Entity entity, LiveItem mobile) {
    load(entity);
    return space.overlaps(body, mobile);
  }

  public boolean isSupported(Entity entity) {
    load(entity);
    return mover.drop(body, Measures.STEP_HEIGHT / 8);
  }

  public boolean isLost(Entity entity) {
    return entity.y < bounds.low() - 1;
  }

  /** One tick of an entity's velocity and of gravity. What is on the ground stops at the void. */
  public void move(Entity entity, boolean steered) {
    double dx = entity.vx * MatchState.SECONDS_PER_TICK;
    double dz = entity.vz * MatchState.SECONDS_PER_TICK;
    bumped = null;
    floor = null;
    if (entity.grounded) {
      walk(entity, dx, dz);
      if (steered && bumped != null && entity.grounded) {
        roundCorner(entity, dx, dz);
      }
    } else {
      fall(entity, dx, dz, steered);
    }
  }

  /** Pushes an entity sideways, as far as walls and edges let it go. */
  public void shove(Entity entity, double dx, double dz) {
    if (entity.grounded) {
      walk(entity, dx, dz);
    } else {
      load(entity);
      mover.walk(body, withinX(entity, dx), withinZ(entity, dz), 0);
      store(entity);
    }
  }

  private void walk(Entity entity, double dx, double dz) {
    if (!tryStep(entity, dx, dz) && !tryStep(entity, dx, 0) && !tryStep(entity, 0, dz)) {
      // Only a body that landed on the very brink gets here; let it step in or off.
      if (!hasGroundUnder(load(entity))) {
        mover.walk(body, withinX(entity, dx), withinZ(entity, dz), 0);
        entity.grounded = mover.drop(body, Measures.STEP_HEIGHT);
        store(entity);
      }
    }
  }

  private boolean tryStep(Entity entity, double dx, double dz) {
    load(entity);
    if (dx != 0 || dz != 0) {
      mover.walk(body, withinX(entity, dx), withinZ(entity, dz), Measures.STEP_HEIGHT);
      bumped = mover.bumped();
    }
    double level = body.y;
    boolean supported = mover.drop(body, Measures.STEP_HEIGHT);
    floor = mover.floor();
    if (!isOver(floor) && !hasGroundUnder(body)) {
      return false;
    }
    body.y = supported ? body.y : level;
    entity.grounded = supported;
    store(entity);
    return true;
  }

  /** Spares the search for ground in the usual case, where the centre is over the floor found. */
  private boolean isOver(@Nullable LiveItem item) {
    if (item == null) {
      return false;
    }
    double x = body.x * Point.CELL - item.item().position().x();
    double z = body.z * Point.CELL - item.item().position().z();
    return x >= 0 && z >= 0 && x <= item.item().size().x() && z <= item.item().size().z();
  }

  /** Asks of a narrow post rather than a ray, which could slip down the seam between two boxes. */
  private boolean hasGroundUnder(Body at) {
    double radius = at.radius;
    at.radius = radius / 8;
    boolean found = space.sweep(at, 0, bounds.low() - at.y - 1, 0, hit);
    at.radius = radius;
    return found;
  }

  private void roundCorner(Entity entity, double dx, double dz) {
    double wanted = Numbers.length(dx, dz);
    if (entity.distanceTo(entity.previousX, entity.previousZ) > wanted / 2) {
      return;
    }
    LiveItem wall = bumped;
    boolean eastWest = Math.abs(dx) > Math.abs(dz);
    for (int side = -1; side <= 1; side += 2) {
      double sideX = eastWest ? 0 : side;
      double sideZ = eastWest ? side : 0;
      load(entity).y += Measures.STEP_HEIGHT;
      if (!space.sweep(body, sideX * CORNER_SLACK, 0, sideZ * CORNER_SLACK, hit)) {
        body.x += sideX * CORNER_SLACK;
        body.z += sideZ * CORNER_SLACK;
        if (!space.sweep(body, dx, 0, dz, hit)) {
          walk(entity, sideX * wanted, sideZ * wanted);
          break;
        }
      }
    }
    bumped = wall;
  }

  private void fall(Entity entity, double dx, double dz, boolean steered) {
    double speedBefore = entity.vy;
    entity.vy = Math.max(speedBefore - gravity * MatchState.SECONDS_PER_TICK, -FASTEST_FALL);
    double dy = (speedBefore + entity.vy) / 2 * MatchState.SECONDS_PER_TICK;
    double ledgeGrab = steered && dy <= 0 ? Measures.STEP_HEIGHT / 2 : 0;
    load(entity);
    mover.walk(body, withinX(entity, dx), withinZ(entity, dz), ledgeGrab);
    bumped = mover.bumped();
    if (dy > 0) {
      entity.vy = mover.fly(body, 0, dy, 0) ? entity.vy : 0;
    } else if (mover.drop(body, -dy)) {
      floor = mover.floor();
      entity.grounded = true;
      entity.vy = 0;
    }
    store(entity);
  }

  private double withinX(Entity entity, double dx) {
    double to = entity.x + dx;
    return to < bounds.west() || to > bounds.east() ? 0 : dx;
  }

  private double withinZ(Entity entity, double dz) {
    double to = entity.z + dz;
    return to < bounds.south() || to > bounds.north() ? 0 : dz;
  }

  /** Stands an entity on the clear ground nearest a point. False, and unmoved, if none is near. */
  public boolean standNear(Entity entity, double x, double y, double z) {
    for (int ring = 0; ring < SEARCH_RINGS; ring++) {
      for (int i = 0; i < (ring == 0 ? 1 : SEARCH_DIRECTIONS); i++) {
        double heading = entity.yaw + 360.0 * i / SEARCH_DIRECTIONS;
        double distance = ring * SEARCH_STEP;
        if (standAt(
            entity, x + Angle.sin(heading) * distance, y, z + Angle.cos(heading) * distance)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Stands an entity at a point, if there is room there and ground not far above it, or below. */
  public boolean standAt(Entity entity, double x, double y, double z) {
    load(entity).moveTo(x, y + 1 + Measures.STEP_HEIGHT, z);
    if (space.overlap(body) != null) {
      body.y = y;
    }
    boolean fits = bounds.contains(x, z) && space.overlap(body) == null && hasGroundUnder(body);
    if (fits) {
      mover.drop(body, body.y - bounds.low());
      entity.placeAt(body.x, body.y, body.z);
      entity.setVelocity(0, 0, 0);
      entity.grounded = true;
    }
    return fits;
  }

  private Body load(Entity entity) {
    CollisionSpace met = (entity.floats() ? terrain.afloat() : terrain).space();
    if (met != space) {
      space = met;
      mover = new Mover(met);
    }

    body.radius = entity.radius * Terrain.BOX_SHARE;
    body.height = entity.height;
    return body.moveTo(entity.x, entity.y, entity.z);
  }

  private void store(Entity entity) {
    entity.moveTo(body.x, body.y, body.z);
  }

  /** Sends an entity on an arc that reaches a point after so many seconds. */
  public void launch(Entity entity, double toX, double toY, double toZ, double seconds) {
    double rise = (toY - entity.y) / seconds + gravity * seconds / 2;
    entity.setVelocity((toX - entity.x) / seconds, rise, (toZ - entity.z) / seconds);
  }

  /** The upward speed with which a leap reaches a height. */
  public double leapSpeed(double height) {
    return Math.sqrt(2 * gravity * height);
  }
}
