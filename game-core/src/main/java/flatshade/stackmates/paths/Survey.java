package flatshade.stackmates.paths;

import flatshade.engine.collision.Body;
import flatshade.engine.collision.CollisionSpace;
import flatshade.engine.collision.Hit;
import flatshade.engine.collision.Mover;
import flatshade.engine.math.Numbers;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Point;
import flatshade.engine.world.Solid;
import flatshade.engine.world.WorldState;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a body of one size can stand, and how it gets from each place to the next, found by trying
 * the moves against the arena's solids. Places lie on a grid of one cell, on up to two floors. Each
 * is surveyed when first asked about, and again after a solid near it has come or gone.
 */
public final class Survey {
  /** Stands for "no place". */
  public static final int NOWHERE = -1;

  /** North, east, south and west. */
  static final int SIDES = 4;

  static final int[] EAST = {0, 1, 0, -1};
  static final int[] NORTH = {1, 0, -1, 0};

  /** The jumps that are tried, in cells: none, anyone's, and a high jumper's. */
  static final double[] LIFTS = {0, 1.1, 2.1};

  private static final int FLOORS = 2;
  private static final int MOST_CELLS_ACROSS = 256;
  private static final int UNKNOWN = -2;
  private static final int STRIDES_PER_CELL = 4;
  private static final double FOOT_RADIUS = 0.05;
  private static final double SLIGHT = 0.02;
  private static final double WALKABLE_NORMAL = 0.69;

  final Teleporters teleporters;

  private final WorldState world;
  private final CollisionSpace space;
  private final Mover mover;
  private final Gait gait;
  private final double bottom;
  private final Body body;
  private final Body foot = new Body(FOOT_RADIUS, FOOT_RADIUS);
  private final Hit hit = new Hit();
  private final double west;
  private final double south;
  private final double sky;
  private final int width;
  private final int depth;
  private final boolean[] shown;
  private final int[] floorCounts;
  private final double[] heights;
  private final int[] links;
  private final int[] lifts;
  private final boolean[] cluttered;
  private int revision;
  private int surveyed;

  /**
   * @param bottom no floor at or below this height is stood on
   */
  public Survey(WorldState world, CollisionSpace space, Gait gait, double bottom) {
    this.world = world;
    this.space = space;
    this.gait = gait;
    this.bottom = bottom;
    teleporters = new Teleporters(world);
    mover = new Mover(space);
    body = new Body(gait.radius(), gait.height());
    List<LiveItem> items = world.present();
    shown = new boolean[items.size()];
    int[] low = {Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE};
    int[] high = {Integer.MIN_VALUE, Integer.MIN_VALUE, Integer.MIN_VALUE};
    for (int i = 0; i < shown.length; i++) {
      LiveItem item = items.get(i);
      shown[i] = item.visible();
      for (int axis = 0; axis < 3 && item.item() instanceof Solid; axis++) {
        int from = item.position().on(axis);
        low[axis] = Math.min(low[axis], from);
        high[axis] = Math.max(high[axis], from + item.item().size().on(axis));
      }
    }
    // A body up to a cell wide fits gaps from the cells' middles; a wider one, from their corners.
    double inset = gait.radius() > 0.5 ? 0 : 0.5;
    west = Numbers.floor(Point.inCells(low[0])) + inset;
    south = Numbers.floor(Point.inCells(low[2])) + inset;
    sky = Point.inCells(high[1]) + 1;
    width = Numbers.clamp(Numbers.floor(Point.inCells(high[0]) - west) + 1, 1, MOST_CELLS_ACROSS);
    depth = Numbers.clamp(Numbers.floor(Point.inCells(high[2]) - south) + 1, 1, MOST_CELLS_ACROSS);
    floorCounts = new int[width * depth];
    cluttered = new boolean[floorCounts.length];
    heights = new double[places()];
    links = new int[places() * SIDES];
    lifts = new int[places() * SIDES];
    Arrays.fill(floorCounts, UNKNOWN);
    Arrays.fill(links, UNKNOWN);
    revision = world.revision();
  }

  /** Catches up with gates and bridges, and surveys a few more cells ahead of need. */
  public void refresh(int cells) {
    if (revision != world.revision()) {
      revision = world.revision();
      for (int i = 0; i < shown.length; i++) {
        LiveItem item = world.present().get(i);
        if (shown[i] != item.visible()) {
          shown[i] = item.visible();
          forgetAround(item);
        }
      }
    }
    for (int i = 0; i < cells && surveyed < floorCounts.length; i++, surveyed++) {
      for (int floor = 0; floor < floors(surveyed); floor++) {
        link(surveyed * FLOORS + floor, 0);
      }
    }
  }

  /** Marks a square that is not a solid but is in the way, such as a base, to be walked round. */
  public void avoid(double x, double z, double half) {
    double reach = half + gait.radius();
    for (int cell = 0; cell < cluttered.length; cell++) {
      cluttered[cell] |=
          Math.abs(x(cell * FLOORS) - x) < reach && Math.abs(z(cell * FLOORS) - z) < reach;
    }
  }

  /** The nearest place to a point within a few cells of it, or {@link #NOWHERE}. */
  public int placeNear(double x, double y, double z) {
    int column = Numbers.round(x - west);
    int row = Numbers.round(z - south);
    int best = NOWHERE;
    double least = Double.MAX_VALUE;
    for (int ring = 0; ring <= 3 && least > (ring - 0.25) * (ring - 0.25); ring++) {
      for (int north = row - ring; north <= row + ring; north++) {
        for (int east = column - ring; east <= column + ring; east++) {
          int cell = cell(east, north);
          for (int place = cell * FLOORS; place < cell * FLOORS + floors(cell); place++) {
            double dx = x(place) - x;
            double dz = z(place) - z;
            // A floor overhead is further off than it looks.
            double dy = (heights[place] - y) * (heights[place] > y ? 3 : 1);
            double square = dx * dx + dy * dy + dz * dz;
            if (square < least) {
              least = square;
              best = place;
            }
          }
        }
      }
    }
    return best;
  }

  public double x(int place) {
    return west + place / FLOORS % width;
  }

  public double y(int place) {
    return heights[place];
  }

  public double z(int place) {
    int row = place / FLOORS / width;
    return south + row;
  }

  int places() {
    return floorCounts.length * FLOORS;
  }

  boolean isCluttered(int place) {
    return cluttered[place / FLOORS];
  }

  /** Where a move to one side ends: next door, beyond a teleporter, or {@link #NOWHERE}. */
  int link(int place, int side) {
    if (links[place * SIDES] == UNKNOWN) {
      boolean stands = place % FLOORS < floors(place / FLOORS);
      for (int each = 0; each < SIDES; each++) {
        links[place * SIDES + each] = stands ? surveyLink(place, each) : NOWHERE;
      }
    }
    return links[place * SIDES + side];
  }

  /** Which of {@link #LIFTS} that move takes. Ask after {@link #link}. */
  int lift(int place, int side) {
    return lifts[place * SIDES + side];
  }

  /** The place next door, if it is reached by plain walking that can be walked back. */
  int stroll(int place, int side) {
    int next = link(place, side);
    boolean plain =
        next != NOWHERE
            && lift(place, side) == 0
            && link(next, side ^ 2) == place
            && lift(next, side ^ 2) == 0;
    return plain ? next : NOWHERE;
  }

  /** Whether the body could be carried level from a point by this much without touching a wall. */
  boolean isClear(double x, double y, double z, double dx, double dz) {
    return !space.sweep(body.moveTo(x, y + gait.climb(), z), dx, 0, dz, hit);
  }

  private int cell(int east, int north) {
    return east < 0 || east >= width || north < 0 || north >= depth ? -1 : north * width + east;
  }

  private int floors(int cell) {
    if (cell < 0) {
      return 0;
    }
    if (floorCounts[cell] == UNKNOWN) {
      floorCounts[cell] = surveyFloors(cell * FLOORS);
    }
    return floorCounts[cell];
  }

  /** Lowers a foot through the cell, and keeps the lowest floors on which the whole body fits. */
  private int surveyFloors(int first) {
    int count = 0;
    foot.moveTo(x(first), sky, z(first));
    while (foot.y > bottom && space.sweep(foot, 0, bottom - foot.y, 0, hit)) {
      foot.y = Numbers.lerp(foot.y, bottom, hit.fraction);
      if (hit.normalY >= WALKABLE_NORMAL && foot.y > bottom + SLIGHT && fitsAtFoot()) {
        if (count == FLOORS) {
          heights[first] = heights[first + --count];
        }
        heights[first + count++] = body.y;
      }
      foot.y -= gait.height();
    }
    return count;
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

  private int surveyLink(int place, int side) {
    double toX = x(place) + EAST[side];
    double toZ = z(place) + NORTH[side];
    int cell = cell(Numbers.round(toX - west), Numbers.round(toZ - south));
    // Surveying a cell moves the body, so it comes first.
    int end = cell * FLOORS + floors(cell);
    for (int lift = 0; lift < LIFTS.length; lift++) {
      lifts[place * SIDES + side] = lift;
      body.moveTo(x(place), heights[place], z(place));
      if (lift > 0 && !mover.fly(body, 0, LIFTS[lift], 0)) {
        break;
      }
      boolean free = mover.walk(body, EAST[side], NORTH[side], 0) || (lift == 0 && climb(toX, toZ));
      int exit = exitOf(mover.bumped());
      if (exit == NOWHERE && free && mover.drop(body, body.y - bottom)) {
        exit = exitOf(mover.floor());
      }
      if (exit != NOWHERE) {

        return exit;
      }
      if (free) {
        for (int next = cell * FLOORS; next < end; next++) {
          if (Math.abs(heights[next] - body.y) < gait.climb() + SLIGHT) {
            return next;
          }
        }
        break;
      }
    }
    return NOWHERE;
  }

  /** Goes on from whatever stopped a level move, in strides short enough for steps and ramps. */
  private boolean climb(double toX, double toZ) {
    double dx = (toX - body.x) / STRIDES_PER_CELL;
    double dz = (toZ - body.z) / STRIDES_PER_CELL;
    for (int stride = 0; stride < STRIDES_PER_CELL; stride++) {
      if (exitOf(mover.bumped()) != NOWHERE || !mover.walk(body, dx, dz, gait.climb())) {
        return false;
      }
    }
    return true;
  }

  /** Where touching a solid sends a body, if it is a teleporter. */
  private int exitOf(@Nullable LiveItem touched) {
    Point at = teleporters.exitOf(touched);
    if (touched == null || at == null) {
      return NOWHERE;
    }
    int exit =
        placeNear(Point.inCells(at.x()) + 0.5, Point.inCells(at.y()), Point.inCells(at.z()) + 0.5);
    if (exit != NOWHERE) {
      teleporters.note(touched, exit);
    }
    return exit;
  }

  private void forgetAround(LiveItem item) {
    Point from = item.position();
    Point to = from.plus(item.item().size());
    int margin = Numbers.floor(gait.radius()) + 2;
    int lastRow = Numbers.round(Point.inCells(to.z()) - south) + margin;
    int lastColumn = Numbers.round(Point.inCells(to.x()) - west) + margin;
    int firstRow = Numbers.round(Point.inCells(from.z()) - south) - margin;
    int firstColumn = Numbers.round(Point.inCells(from.x()) - west) - margin;
    for (int row = Math.max(0, firstRow); row <= Math.min(depth - 1, lastRow); row++) {
      for (int east = Math.max(0, firstColumn); east <= Math.min(width - 1, lastColumn); east++) {
        int cell = cell(east, row);
        floorCounts[cell] = UNKNOWN;
        Arrays.fill(links, cell * FLOORS * SIDES, (cell + 1) * FLOORS * SIDES, UNKNOWN);
      }
    }
  }
}
