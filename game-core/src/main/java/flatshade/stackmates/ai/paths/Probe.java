package flatshade.stackmates.ai.paths;

import flatshade.engine.collision.Body;
import flatshade.engine.collision.CollisionSpace;
import flatshade.engine.collision.Hit;
import flatshade.engine.collision.Mover;
import flatshade.engine.math.Numbers;
import flatshade.engine.state.Cache;
import flatshade.engine.world.LiveItem;
import flatshade.stackmates.arena.Terrain;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A stand-in for a body of one size, which tries standing and moving among an arena's solids. */
final class Probe {
  /** Where a body comes to rest, what is under its middle, and how high a spring there throws. */
  record Footing(double height, LiveItem ground, int thrust) {}

  private static final int STRIDES_PER_CELL = 4;
  private static final double FOOT_RADIUS = 0.05;
  private static final double SLIGHT = 0.02;
  private static final double WALKABLE_NORMAL = 0.69;

  private final CollisionSpace space;
  private final Mover mover;
  private final Teleporters teleporters;
  private final Gait gait;
  private final double sky;

  /** No floor at or below this height is stood on. */
  private final double bottom;

  private final Body body;
  @Cache private final Body foot = new Body(FOOT_RADIUS, FOOT_RADIUS);
  @Cache private final Hit hit = new Hit();
  @Cache private final List<Footing> footings = new ArrayList<>();

  Probe(Terrain terrain, Gait gait, Teleporters teleporters) {
    this.gait = gait;
    this.teleporters = teleporters;
    space = terrain.space().atRest();
    mover = new Mover(space);
    sky = terrain.bounds().high() + 1;
    bottom = terrain.bounds().low() - 1;
    body = new Body(gait.radius(), gait.height());
  }

  /** Whether the body could be carried level from a point by this much without touching a wall. */
  boolean isClear(double x, double y, double z, double dx, double dz) {
    return !space.sweep(body.moveTo(x, y + gait.climb(), z), dx, 0, dz, hit);
  }

  /** Lowers a foot from the sky, and lists each floor on which the whole body fits, top first. */
  List<Footing> findFloors(double x, double z) {
    footings.clear();
    foot.moveTo(x, sky, z);
    while (foot.y > bottom && space.sweep(foot, 0, bottom - foot.y, 0, hit)) {
      foot.y = Numbers.lerp(foot.y, bottom, hit.fraction);
      if (hit.normalY >= WALKABLE_NORMAL && foot.y > bottom + SLIGHT && fitsAtFoot()) {
        footings.add(new Footing(body.y, hit.item(), Traps.thrustOf(mover.floor())));
      }
      foot.y -= gait.height();
    }
    return footings;
  }

  /** Whether there is something underfoot within a step of a point. */
  boolean hasFloor(double x, double y, double z) {
    return space.sweep(foot.moveTo(x, y + gait.climb(), z), 0, -2 * gait.climb(), 0, hit);
  }

  /**
   * Whether the void shows between two grounds, on the way from a point to one side. A walker stops
   * at a crack that its body would span.
   */
  boolean hasCrack(@Nullable LiveItem from, @Nullable LiveItem to, double x, double z, int side) {
    if (from == null || to == null || from.equals(to)) {
      return false;
    }
    Extent one = Extent.of(from);
    Extent two = Extent.of(to);
    boolean eastWest = Lattice.EAST[side] != 0;
    double start = eastWest ? Math.min(one.east(), two.east()) : Math.min(one.north(), two.north());
    double end = eastWest ? Math.max(one.west(), two.west()) : Math.max(one.south(), two.south());
    double middle = (start + end) / 2;
    foot.moveTo(
        eastWest ? middle : x, Math.max(one.high(), two.high()) + SLIGHT, eastWest ? z : middle);
    return end > start && !space.sweep(foot, 0, bottom - foot.y, 0, hit);
  }

  /** A box on a slope or by a kerb rests on its uphill edge, higher than the foot. */
  private boolean fitsAtFoot() {
    double slope = Numbers.length(hit.normalX, hit.normalZ) / hit.normalY;
    double rise = gait.climb() + gait.radius() * slope;
    if (space.overlap(body.moveTo(foot.x, foot.y + rise, foot.z)) != null) {
      return false;
    }
    mover.drop(body, rise + SLIGHT);
    return true;
  }

  /** Stands the body at a point and lifts it straight up. False if something is overhead. */
  boolean jump(double x, double y, double z, double lift) {
    body.moveTo(x, y, z);
    return lift == 0 || mover.fly(body, 0, lift, 0);
  }

  /** Moves it on, up steps and ramps too if it is on foot. False if it was stopped. */
  boolean cross(int east, int north, boolean onFoot) {
    double toX = body.x + east;
    double toZ = body.z + north;
    return mover.walk(body, east, north, 0) || (onFoot && climb(toX, toZ));
  }

  /** Goes on from whatever stopped a level move, in strides short enough for steps and ramps. */
  private boolean climb(double toX, double toZ) {
    double dx = (toX - body.x) / STRIDES_PER_CELL;
    double dz = (toZ - body.z) / STRIDES_PER_CELL;
    for (int stride = 0; stride < STRIDES_PER_CELL; stride++) {
      if (teleporters.exitOf(bumped()) != null || !mover.walk(body, dx, dz, gait.climb())) {
        return false;
      }
    }
    return true;
  }

  /** What the latest crossing ran into. */
  @Nullable LiveItem bumped() {
    return mover.bumped();
  }

  /** Lets the body fall, and gives what it lands on. */
  @Nullable LiveItem land() {
    mover.drop(body, body.y - bottom);
    return mover.floor();
  }

  /** Whether the body is within a step of a height. */
  boolean isLevelWith(double height) {
    return Math.abs(height - body.y) < gait.climb() + SLIGHT;
  }
}
