package flatshade.stackmates.ai.paths;

import static flatshade.stackmates.ai.paths.Lattice.SIDES;
import static flatshade.stackmates.ai.paths.WalkGrid.NOWHERE;

import flatshade.engine.collision.Body;
import flatshade.engine.math.Numbers;
import flatshade.engine.math.Rng;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Searches a {@link WalkGrid} with A*, for no longer than it is told to. */
final class Pathfinder {
  private static final double DIAGONAL = 1.4142;
  private static final double JUMP_COST = 1.5;
  private static final double CLUTTER_COST = 6;

  /** Whoever drops onto a spring is thrown back up. */
  private static final double BOUNCE_COST = 12;

  /** Cells a second, for weighing a belt; faster than any. */
  private static final double WALKING_PACE = 5.5;

  /** A flight can go wrong, so it must save this many cells to be worth making. */
  static final double FLIGHT_COST = 6;

  /** Overrating the distance left makes searches far shorter and routes barely longer. */
  private static final double HASTE = 1.25;

  /** Noise on each estimate settles ties, so that no compass direction is favoured. */
  private static final double NOISE = 1e-3 / Integer.MAX_VALUE;

  private final WalkGrid grid;
  private double[] costs = new double[0];
  private int[] parents = new int[0];

  /** The search that last reached each place, negated once that search has expanded it. */
  private int[] visits = new int[0];

  private final PlaceQueue open = new PlaceQueue();
  private int search;
  private final int seed;
  private int salt;
  private double goalX;
  private double goalZ;
  private @Nullable Corridor corridor;

  /** How many places the latest search expanded. */
  int expanded;

  /** Whether it stopped with places still to try, and so cannot say that there is no way. */
  boolean gaveUp;

  Pathfinder(WalkGrid grid, int seed) {
    this.grid = grid;
    this.seed = seed;
  }

  /** Whether plain walking in a straight line takes a body to a point on about its own level. */
  boolean isStraight(Body from, double toX, double toZ) {
    int here = grid.placeNear(from.x, from.y, from.z);
    int there = grid.placeNear(toX, from.y, toZ);
    return here != NOWHERE
        && there != NOWHERE
        && !grid.isCluttered(there)
        && Numbers.length(grid.x(there) - toX, grid.z(there) - toZ) < DIAGONAL / 2
        && isStraight(here, from.x, from.z, there, toX, toZ);
  }

  /**
   * Searches from a place until it comes within range of another.
   *
   * @param most how many places it may expand
   * @param within if given, the search keeps to it, and also ends at its far end
   * @return the place where the way ends, which is the nearest to the goal if it found no way
   */
  int search(
      int start, int goal, double range, Agility agility, int most, @Nullable Corridor within) {
    search++;
    salt = Rng.mix(Rng.mix(seed + start) + goal);
    goalX = grid.x(goal);
    goalZ = grid.z(goal);
    corridor = within;
    expanded = 0;
    gaveUp = false;
    open.clear();
    reach(start, NOWHERE, 0);
    int nearest = start;
    double least = grid.gap(start, goal);
    while (!open.isEmpty() && !gaveUp) {
      int place = open.takeCheapest();
      if (visits[place] != search) {
        continue;
      }
      visits[place] = -search;
      double gap = grid.gap(place, goal);
      if (gap <= range || (within != null && within.endsAt(place))) {
        return place;
      }
      if (gap < least) {
        least = gap;
        nearest = place;
      }
      expand(place, agility);
      gaveUp = ++expanded >= most;
    }
    return nearest;
  }

  /** The place before this one on the latest search's way. */
  int parent(int place) {
    return parents[place];
  }

  /**
   * Whether plain walking in a straight line from a point, which is at a place, ends at another.
   */
  boolean isStraight(int from, double x, double z, int to, double toX, double toZ) {
    int across = Numbers.round(grid.x(to) - grid.x(from));
    int along = Numbers.round(grid.z(to) - grid.z(from));
    int eastOrWest = across > 0 ? 1 : 3;
    int northOrSouth = along > 0 ? 0 : 2;
    int columns = Math.abs(across);
    int rows = Math.abs(along);
    int place = from;
    boolean level = true;
    for (int column = 0, row = 0; column < columns || row < rows; ) {
      int lean = (2 * column + 1) * rows - (2 * row + 1) * columns;
      int next =
          lean == 0
              ? corner(place, eastOrWest, northOrSouth)
              : grid.stroll(place, lean < 0 ? eastOrWest : northOrSouth);
      column += lean <= 0 ? 1 : 0;
      row += lean >= 0 ? 1 : 0;
      boolean against =
          next != NOWHERE && grid.drift(next, columns > rows ? eastOrWest : northOrSouth) < -1;
      if (next == NOWHERE || ((against || grid.isCluttered(next)) && next != to)) {
        return false;
      }
      level &= grid.y(next) == grid.y(from);
      place = next;
    }
    // The cells can all be free while the body's side still clips a corner.
    return place == to && (!level || grid.probe.isClear(x, grid.y(from), z, toX - x, toZ - z));
  }

  private void expand(int place, Agility agility) {
    for (int side = 0; side < SIDES; side++) {
      int next = grid.link(place, side);
      int lift = grid.lift(place, side);
      if (next != NOWHERE && WalkGrid.LIFTS[lift] <= agility.jump()) {
        int other = (side + 1) % SIDES;
        double drift = grid.drift(place, side);
        double bounce = grid.thrust(next) > 0 && grid.y(next) < grid.y(place) ? BOUNCE_COST : 0;
        reach(next, place, costs[place] + timeWith(drift) + lift * JUMP_COST + bounce);
        reach(
            corner(place, side, other),
            place,
            costs[place] + DIAGONAL * timeWith((drift + grid.drift(place, other)) / DIAGONAL));
      }
      Flight flight = grid.flights.from(place, side, agility);
      if (flight != null) {
        reach(flight.to(), place, costs[place] + flight.span() + FLIGHT_COST);
      }
    }
  }

  /** How long a cell takes on a belt, as a share of the usual. */
  private static double timeWith(double drift) {
    return WALKING_PACE / (WALKING_PACE + drift);
  }

  /** The place diagonally next to this one, if both ways round to it are plain walking. */
  private int corner(int place, int side, int otherSide) {
    int one = grid.stroll(place, side);
    int two = grid.stroll(place, otherSide);
    if (one == NOWHERE || two == NOWHERE || grid.isCluttered(one) || grid.isCluttered(two)) {
      return NOWHERE;
    }
    int corner = grid.stroll(one, otherSide);
    return corner == grid.stroll(two, side) ? corner : NOWHERE;
  }

  private void reach(int place, int from, double costSoFar) {
    if (place >= visits.length) {
      costs = Arrays.copyOf(costs, grid.places());
      parents = Arrays.copyOf(parents, costs.length);
      visits = Arrays.copyOf(visits, costs.length);
    }
    if (place == NOWHERE
        || visits[place] == -search
        || (corridor != null && !corridor.contains(place))) {
      return;
    }
    double cost = costSoFar + (grid.isCluttered(place) ? CLUTTER_COST : 0);
    if (visits[place] != search || cost < costs[place]) {
      visits[place] = search;
      costs[place] = cost;
      parents[place] = from;
      open.add(place, cost + HASTE * estimate(place) + Rng.mix(place + salt) * NOISE);
    }
  }

  private double estimate(int place) {
    double least = toGoal(place);
    List<Teleporters.Hop> hops = grid.teleporters.hops;
    for (int i = 0; i < hops.size(); i++) {
      Teleporters.Hop hop = hops.get(i);
      double beyond = Numbers.length(hop.exit().x() - goalX, hop.exit().z() - goalZ);
      if (beyond < least) {
        double toHop = Numbers.length(grid.x(place) - hop.x(), grid.z(place) - hop.z());
        least = Math.min(least, beyond + toHop);
      }
    }
    return least;
  }

  private double toGoal(int place) {
    return Numbers.length(grid.x(place) - goalX, grid.z(place) - goalZ);
  }
}
