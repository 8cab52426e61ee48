package flatshade.stackmates.ai.paths;

import flatshade.engine.math.Numbers;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Point;
import flatshade.engine.world.WorldState;
import flatshade.stackmates.arena.Bounds;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.arena.Terrain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where a body of one size can stand, and how it gets from each place to the next, found by trying
 * the moves against the arena's solids. Places lie on a grid of one cell, on up to two floors. Each
 * is surveyed when first asked about, and again after a solid near it has come or gone.
 */
public final class WalkGrid {
  /** Stands for "no place". */
  public static final int NOWHERE = -1;

  /** North, east, south and west. */
  static final int SIDES = 4;

  static final int[] EAST = {0, 1, 0, -1};
  static final int[] NORTH = {1, 0, -1, 0};

  /** The jumps that are tried, in cells: none, anyone's, and a high jumper's. */
  static final double[] LIFTS = {0, 1.1, 2.1};

  static final int FLOORS = 2;

  private static final int MOST_CELLS_ACROSS = 256;
  private static final int UNKNOWN = -2;

  final Teleporters teleporters;
  final Probe probe;

  private final WorldState world;
  private final double radius;
  private final double west;
  private final double south;
  private final int width;
  private final int depth;

  /** Where each item was when the survey last looked; none for one that was hidden. */
  private final @Nullable Point[] shownAt;

  /** Places whose links end at a teleporter's exit, and so depend on ground that is far away. */
  private final List<Integer> teleporting = new ArrayList<>();

  private final int[] floorCounts;
  private final double[] heights;
  private final int[] links;
  private final int[] lifts;
  private final int[] strolls;
  private final boolean[] cluttered;
  private int revision;
  private int surveyed;

  public WalkGrid(Terrain terrain, Gait gait) {
    world = terrain.world();
    radius = gait.radius();
    teleporters = new Teleporters(terrain);
    probe = new Probe(terrain, gait, teleporters);
    shownAt = new Point[world.present().size()];
    for (int i = 0; i < shownAt.length; i++) {
      shownAt[i] = shownAt(world.present().get(i));
    }
    // A body up to a cell wide fits gaps from the cells' middles; a wider one, from their corners.
    double inset = radius > 0.5 ? 0 : 0.5;
    Bounds bounds = terrain.bounds();
    west = Numbers.floor(bounds.west()) + inset;
    south = Numbers.floor(bounds.south()) + inset;
    width = Numbers.clamp(Numbers.floor(bounds.east() - west) + 1, 1, MOST_CELLS_ACROSS);
    depth = Numbers.clamp(Numbers.floor(bounds.north() - south) + 1, 1, MOST_CELLS_ACROSS);
    floorCounts = new int[width * depth];
    cluttered = new boolean[floorCounts.length];
    heights = new double[places()];
    links = new int[places() * SIDES];
    lifts = new int[links.length];
    strolls = new int[links.length];
    Arrays.fill(floorCounts, UNKNOWN);
    Arrays.fill(links, UNKNOWN);
    Arrays.fill(strolls, UNKNOWN);
    revision = world.revision();
  }

  /** Catches up with gates and bridges, and surveys a few more cells ahead of need. */
  public void refresh(int cells) {
    if (revision != world.revision()) {
      revision = world.revision();
      forgetWhatChanged();
    }
    for (int i = 0; i < cells && surveyed < floorCounts.length; i++, surveyed++) {
      for (int floor = 0; floor < floors(surveyed); floor++) {
        link(surveyed * FLOORS + floor, 0);
      }
    }
  }

  /** Forgets every square that was to be avoided. */
  public void avoidNothing() {
    Arrays.fill(cluttered, false);
  }

  /** Marks a square that is not a solid but is in the way, such as a base, to be walked round. */
  public void avoid(double x, double z, double half) {
    double reach = half + radius;
    for (int row = 0; row < depth; row++) {
      for (int column = 0; column < width && Math.abs(south + row - z) < reach; column++) {
        cluttered[row * width + column] |= Math.abs(west + column - x) < reach;
      }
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
            double dx = west + east - x;
            double dz = south + north - z;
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
    // A route can outlast its floor, whose old height must not show through.
    return place % FLOORS < floors(place / FLOORS) ? heights[place] : 0;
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
    if (strolls[place * SIDES + side] == UNKNOWN) {
      strolls[place * SIDES + side] = surveyStroll(place, side);
    }
    return strolls[place * SIDES + side];
  }

  private int surveyStroll(int place, int side) {
    int next = link(place, side);
    boolean plain =
        next != NOWHERE
            && lift(place, side) == 0
            && link(next, side ^ 2) == place
            && lift(next, side ^ 2) == 0;
    return plain ? next : NOWHERE;
  }

  private int cell(int east, int north) {
    return east < 0 || east >= width || north < 0 || north >= depth ? -1 : north * width + east;
  }

  private int floors(int cell) {
    if (cell < 0) {
      return 0;
    }
    if (floorCounts[cell] == UNKNOWN) {
      int first = cell * FLOORS;
      floorCounts[cell] = probe.findFloors(x(first), z(first), heights, first);
    }
    return floorCounts[cell];
  }

  private int surveyLink(int place, int side) {
    int cell = cell(place / FLOORS % width + EAST[side], place / FLOORS / width + NORTH[side]);
    // Finding a cell's floors moves the probe, so it comes first.
    int end = cell * FLOORS + floors(cell);
    for (int lift = 0; lift < LIFTS.length; lift++) {
      lifts[place * SIDES + side] = lift;
      if (!probe.jump(x(place), heights[place], z(place), LIFTS[lift])) {
        break;
      }
      boolean free = probe.cross(EAST[side], NORTH[side], lift == 0);
      Place exit = teleporters.exitOf(probe.bumped());
      if (exit == null && free) {
        exit = teleporters.exitOf(probe.land());
      }
      if (exit != null) {
        teleporting.add(place);
        return placeNear(exit.x(), exit.y(), exit.z());
      }
      if (free) {
        for (int next = cell * FLOORS; next < end; next++) {
          if (probe.isLevelWith(heights[next])) {
            return next;
          }
        }
        break;
      }
    }
    return NOWHERE;
  }

  private static @Nullable Point shownAt(LiveItem item) {
    return item.visible() ? item.position() : null;
  }

  private void forgetWhatChanged() {
    teleporters.findAll();
    Arrays.fill(strolls, UNKNOWN);
    for (int place : teleporting) {
      links[place * SIDES] = UNKNOWN;
    }
    teleporting.clear();
    for (int i = 0; i < shownAt.length; i++) {
      LiveItem item = world.present().get(i);
      Point now = shownAt(item);
      if (!Objects.equals(now, shownAt[i])) {
        forgetAround(shownAt[i], item);
        forgetAround(now, item);
        shownAt[i] = now;
      }
    }
  }

  private void forgetAround(@Nullable Point from, LiveItem item) {
    if (from == null) {
      return;
    }
    Point to = from.plus(item.item().size());
    int margin = Numbers.floor(radius) + 2;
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
