package flatshade.stackmates.ai.paths;

import static flatshade.stackmates.ai.paths.Lattice.EAST;
import static flatshade.stackmates.ai.paths.Lattice.NORTH;
import static flatshade.stackmates.ai.paths.Lattice.SIDES;

import flatshade.engine.math.Numbers;
import flatshade.engine.world.LiveItem;
import flatshade.stackmates.arena.Belt;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.arena.Terrain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a body of one size can stand, and how it gets from each place to the next, found by trying
 * the moves against the arena's solids. Places lie on a grid of one cell. Each is surveyed when
 * first asked about, and again after a solid near it has come or gone.
 */
public final class WalkGrid {
  /** Stands for "no place". */
  public static final int NOWHERE = -1;

  /** Of more floors than this above one another, the lowest are used. */
  public static final int MOST_FLOORS = 16;

  /** The jumps that are tried, in cells: none, anyone's, and a high jumper's. */
  static final double[] LIFTS = {0, 1.1, 2.1};

  private static final int UNKNOWN = -2;

  /** Added to a move's lift when it ends beyond a teleporter. */
  private static final int TELEPORTS = 4;

  public final Clutter clutter;

  private final Terrain terrain;
  final Lattice lattice;
  final Teleporters teleporters;
  final Probe probe;
  final Flights flights;

  /** Places whose links end at a teleporter's exit, and so depend on ground that is far away. */
  private final List<Integer> teleporting = new ArrayList<>();

  private final byte[] floorCounts;
  private double[] heights = new double[0];
  private @Nullable LiveItem[] grounds = new LiveItem[0];
  private byte[] thrusts = new byte[0];
  private int[] links = new int[0];
  private byte[] moves = new byte[0];
  private int[] strolls = new int[0];

  WalkGrid(Terrain terrain, Gait gait) {
    this.terrain = terrain;
    lattice = new Lattice(terrain.bounds(), gait.radius());
    teleporters = new Teleporters(terrain);
    probe = new Probe(terrain, gait, teleporters);
    flights = new Flights(this, lattice, probe, gait.climb());
    clutter = new Clutter(lattice, gait);
    floorCounts = new byte[lattice.cells];
    Arrays.fill(floorCounts, (byte) UNKNOWN);
    makeRoom(1);
  }

  /** The nearest place to a point within a few cells of it, or {@link #NOWHERE}. */
  public int placeNear(double x, double y, double z) {
    int column = lattice.columnAt(x);
    int row = lattice.rowAt(z);
    int best = NOWHERE;
    double least = Double.MAX_VALUE;
    for (int ring = 0; ring <= 3 && least > (ring - 0.25) * (ring - 0.25); ring++) {
      for (int north = row - ring; north <= row + ring; north++) {
        for (int east = column - ring; east <= column + ring; east++) {
          int cell = lattice.cell(east, north);
          for (int floor = floors(cell) - 1; floor >= 0; floor--) {
            int place = lattice.place(cell, floor);
            double dx = lattice.west + east - x;
            double dz = lattice.south + north - z;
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

  /** Whether a point is above all the floors that its cell has room to list. */
  public boolean isTooManyFloorsUp(double x, double y, double z) {
    int cell = lattice.cell(lattice.columnAt(x), lattice.rowAt(z));
    return floors(cell) == MOST_FLOORS && y > heights[lattice.place(cell, MOST_FLOORS - 1)];
  }

  public double x(int place) {
    return lattice.west + lattice.column(place);
  }

  public double y(int place) {
    // A route can outlast its floor, whose old height must not show through.
    return exists(place) ? heights[place] : 0;
  }

  public double z(int place) {
    return lattice.south + lattice.row(place);
  }

  /** Height counts double, so that the foot of a cliff does not pass for its top. */
  double gap(int place, int other) {
    return Numbers.length(x(place) - x(other), 2 * (y(place) - y(other)), z(place) - z(other));
  }

  /** Every place found so far has a lower number than this. */
  int places() {
    return heights.length;
  }

  boolean exists(int place) {
    return lattice.floor(place) < floors(lattice.cellOf(place));
  }

  boolean isCluttered(int place) {
    int cell = lattice.cellOf(place);
    return clutter.isOver(cell) && clutter.blocks(cell, y(place));
  }

  /** How fast a belt at a place runs towards one side, in cells a second; negative for away. */
  double drift(int place, int side) {
    Belt belt = terrain.belts().isEmpty() ? null : terrain.beltUnder(x(place), y(place), z(place));
    return belt == null ? 0 : belt.east() * EAST[side] + belt.north() * NORTH[side];
  }

  /** How high the spring at a place, which must exist, throws; 0 if there is none. */
  int thrust(int place) {
    return thrusts[place];
  }

  /** Whether the ground at a place, which must exist, may go from under whoever treads on it. */
  boolean givesWay(int place) {
    LiveItem ground = grounds[place];
    return ground != null && Traps.givesWay(ground);
  }

  /** Where a move to one side ends: next door, beyond a teleporter, or {@link #NOWHERE}. */
  int link(int place, int side) {
    if (place >= heights.length || links[place * SIDES] == UNKNOWN) {
      if (!exists(place)) {
        return NOWHERE;
      }
      for (int each = 0; each < SIDES; each++) {
        // Surveying can replace the table, so it comes first.
        int next = surveyLink(place, each);
        links[place * SIDES + each] = next;
      }
    }
    return links[place * SIDES + side];
  }

  /** Which of {@link #LIFTS} that move takes. Ask after {@link #link}. */
  int lift(int place, int side) {
    return moves[place * SIDES + side] & ~TELEPORTS;
  }

  boolean teleports(int place, int side) {
    return moves[place * SIDES + side] >= TELEPORTS;
  }

  /** The place next door, if it is reached by plain walking that can be walked back. */
  int stroll(int place, int side) {
    if (place >= heights.length || strolls[place * SIDES + side] == UNKNOWN) {
      if (!exists(place)) {
        return NOWHERE;
      }
      int next = surveyStroll(place, side);
      strolls[place * SIDES + side] = next;
    }
    return strolls[place * SIDES + side];
  }

  /** How many places a cell has, from the lowest up. */
  int floors(int cell) {
    if (cell < 0) {
      return 0;
    }
    if (floorCounts[cell] == UNKNOWN) {
      surveyFloors(cell);
    }
    return floorCounts[cell];
  }

  /** Forgets a cell, or only the moves from it that depend on its neighbours' moves. */
  void forget(int cell, boolean wholly) {
    for (int place = cell; place < heights.length; place += lattice.cells) {
      Arrays.fill(strolls, place * SIDES, (place + 1) * SIDES, UNKNOWN);
      if (wholly) {
        links[place * SIDES] = UNKNOWN;
        floorCounts[cell] = UNKNOWN;
      }
    }
  }

  void forgetTeleports() {
    teleporters.findAll();
    for (int place : teleporting) {
      links[place * SIDES] = UNKNOWN;
    }
    teleporting.clear();
  }

  private void surveyFloors(int cell) {
    List<Probe.Footing> found = probe.findFloors(x(cell), z(cell));
    int count = Math.min(found.size(), MOST_FLOORS);
    makeRoom(count);
    for (int floor = 0; floor < count; floor++) {
      Probe.Footing footing = found.get(found.size() - 1 - floor);
      int place = lattice.place(cell, floor);
      heights[place] = footing.height();
      grounds[place] = footing.ground();
      thrusts[place] = (byte) footing.thrust();
    }
    floorCounts[cell] = (byte) count;
  }

  private void makeRoom(int floors) {
    int before = heights.length;
    int places = floors * lattice.cells;
    if (places > before) {
      heights = Arrays.copyOf(heights, places);
      grounds = Arrays.copyOf(grounds, places);
      thrusts = Arrays.copyOf(thrusts, places);
      links = Arrays.copyOf(links, places * SIDES);
      moves = Arrays.copyOf(moves, links.length);
      strolls = Arrays.copyOf(strolls, links.length);
      Arrays.fill(links, before * SIDES, links.length, UNKNOWN);
      Arrays.fill(strolls, before * SIDES, links.length, UNKNOWN);
    }
  }

  private int surveyStroll(int place, int side) {
    int next = link(place, side);
    boolean plain =
        next != NOWHERE
            && moves[place * SIDES + side] == 0
            && link(next, side ^ 2) == place
            && moves[next * SIDES + (side ^ 2)] == 0;
    return plain ? next : NOWHERE;
  }

  private int surveyLink(int place, int side) {
    int cell = lattice.beside(place, side, 1);
    // Finding a cell's floors moves the probe, so it comes first.
    int floors = floors(cell);
    for (int lift = 0; lift < LIFTS.length; lift++) {
      moves[place * SIDES + side] = (byte) lift;
      if (!probe.jump(x(place), heights[place], z(place), LIFTS[lift])) {
        break;
      }
      boolean free = probe.cross(EAST[side], NORTH[side], lift == 0);
      Place exit = teleporters.exitOf(probe.bumped());
      if (exit == null && free) {
        exit = teleporters.exitOf(probe.land());
      }
      if (exit != null) {
        moves[place * SIDES + side] = (byte) (lift + TELEPORTS);
        teleporting.add(place);
        return placeNear(exit.x(), exit.y(), exit.z());
      }
      if (free) {
        int next = landing(cell, floors);
        if (next == NOWHERE
            || lift > 0
            || !probe.hasCrack(grounds[place], grounds[next], x(place), z(place), side)) {
          return next;
        }
      }
    }
    return NOWHERE;
  }

  /** The place in a cell where the probe has come down. */
  private int landing(int cell, int floors) {
    for (int floor = floors - 1; floor >= 0; floor--) {
      if (probe.isLevelWith(heights[lattice.place(cell, floor)])) {
        return lattice.place(cell, floor);
      }
    }
    return NOWHERE;
  }
}
