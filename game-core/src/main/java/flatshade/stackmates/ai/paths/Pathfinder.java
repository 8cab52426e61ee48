package flatshade.stackmates.ai.paths;

import static flatshade.stackmates.ai.paths.WalkGrid.NOWHERE;
import static flatshade.stackmates.ai.paths.WalkGrid.SIDES;

import flatshade.engine.collision.Body;
import flatshade.engine.math.Numbers;
import flatshade.engine.math.Rng;
import java.util.Arrays;
import java.util.List;

/** Searches a {@link WalkGrid} with A*. One serves any number of {@link Route}s. */
public final class Pathfinder {
  private static final double DIAGONAL = 1.4142;
  private static final double JUMP_COST = 1.5;
  private static final double CLUTTER_COST = 6;

  /** Overrating the distance left makes searches far shorter and routes barely longer. */
  private static final double HASTE = 1.25;

  /** Noise on each estimate settles ties, so that no compass direction is favoured. */
  private static final double NOISE = 1e-3 / Integer.MAX_VALUE;

  private final WalkGrid grid;
  private final double[] costs;
  private final int[] parents;

  /** The search that last reached each place, negated once that search has expanded it. */
  private final int[] visits;

  private final PlaceQueue open = new PlaceQueue();
  private int search;
  private final int seed;
  private int salt;
  private double goalX;
  private double goalZ;

  public Pathfinder(WalkGrid grid, int seed) {
    this.grid = grid;
    this.seed = seed;
    costs = new double[grid.places()];
    parents = new int[grid.places()];
    visits = new int[grid.places()];
    Arrays.fill(parents, NOWHERE);
  }

  public WalkGrid grid() {
    return grid;
  }

  /** Whether plain walking in a straight line takes a body to a point on about its own level. */
  public boolean isStraight(Body from, double toX, double toZ) {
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
   * @return the place where the way ends, which is the nearest to the goal if there is no way
   */
  int search(int start, int goal, double range, double jumpHeight) {
    search++;
    salt = Rng.mix(Rng.mix(seed + start) + goal);
    goalX = grid.x(goal);
    goalZ = grid.z(goal);
    open.clear();
    reach(start, NOWHERE, 0);
    int nearest = start;
    double least = gap(start, goal);
    while (!open.isEmpty()) {
      int place = open.takeCheapest();
      if (visits[place] != search) {
        continue;
      }
      visits[place] = -search;
      double gap = gap(place, goal);
      if (gap <= range) {
        return place;
      }
      if (gap < least) {
        least = gap;
        nearest = place;
      }
      expand(place, jumpHeight);
    }
    return nearest;
  }

  /** The place before this one on the latest search's way. */
  int parent(int place) {
    return parents[place];
  }

  /** Height counts double, so that the foot of a cliff does not pass for its top. */
  double gap(int place, int other) {
    return Numbers.length(
        grid.x(place) - grid.x(other),
        2 * (grid.y(place) - grid.y(other)),
        grid.z(place) - grid.z(other));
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
      if (next == NOWHERE || (grid.isCluttered(next) && next != to)) {
        return false;
      }
      level &= grid.y(next) == grid.y(from);
      place = next;
    }
    // The cells can all be free while the body's side still clips a corner.
    return place == to && (!level || grid.probe.isClear(x, grid.y(from), z, toX - x, toZ - z));
  }

  private void expand(int place, double jumpHeight) {
    for (int side = 0; side < SIDES; side++) {
      int next = grid.link(place, side);
      int lift = grid.lift(place, side);
      if (next != NOWHERE && WalkGrid.LIFTS[lift] <= jumpHeight) {
        reach(next, place, costs[place] + 1 + lift * JUMP_COST);
        reach(corner(place, side, (side + 1) % SIDES), place, costs[place] + DIAGONAL);
      }
    }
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
    if (place == NOWHERE || visits[place] == -search) {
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
