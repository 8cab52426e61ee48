package flatshade.stackmates.ai.paths;

import static flatshade.stackmates.ai.paths.WalkGrid.NOWHERE;

import flatshade.engine.collision.Body;
import flatshade.engine.math.Numbers;
import flatshade.engine.state.Ledger;
import flatshade.engine.state.Stateful;

/**
 * One traveller's way to a goal. Asked several times a second, it says which point to head for and
 * whether to jump, and searches again only when the goal, the traveller or the arena has shifted.
 */
public final class Route implements Stateful {
  /** A longer way is searched again from where this much of it ends. */
  private static final int MOST_PLACES = 96;

  private static final int LOOK_AHEAD = 6;
  private static final double NUDGE = 1e-4;
  private static final double STRAYED = 2.2;
  private static final double LONGEST_DASH = 14;

  /** A goal may wander by this share of its distance before the way to it is stale. */
  private static final double DRIFT = 0.25;

  /** Updates between searches for a goal that could not be reached. */
  private static final int RETRY_UPDATES = 20;

  private final int[] places = new int[MOST_PLACES];
  private int length;
  private int passed;
  private int aimedAt;
  private int goal = NOWHERE;
  private int retryIn;
  private boolean reaches = true;
  private boolean jumps;
  private double x;
  private double z;

  /** Where to head. */
  public double x() {
    return x;
  }

  public double z() {
    return z;
  }

  /** Whether the next move is up onto something, or over it. */
  public boolean jumps() {
    return jumps;
  }

  /** False if there is no way, in which case the route leads as near as it can. */
  public boolean reaches() {
    return reaches;
  }

  /** Forgets the way, as when it has led into a jam or the traveller has changed size. */
  public void reset() {
    length = 0;
    reaches = true;
  }

  /**
   * Works out where to head now.
   *
   * @param range how near the goal is near enough
   */
  public void update(Pathfinder finder, Body from, Body to, double range, double jumpHeight) {
    WalkGrid grid = finder.grid();
    int here = grid.placeNear(from.x, from.y, from.z);
    // Markers often lie midway between places. The tie goes to the traveller's side, not to a
    // compass point.
    int there =
        grid.placeNear(Numbers.lerp(to.x, from.x, NUDGE), to.y, Numbers.lerp(to.z, from.z, NUDGE));
    x = to.x;
    z = to.z;
    jumps = false;
    if (here == NOWHERE || there == NOWHERE) {
      reaches = there != NOWHERE;
      return;
    }
    double distance = finder.gap(here, there);
    if (distance < LONGEST_DASH && finder.isStraight(here, from.x, from.z, there, x, z)) {
      reset();
      return;
    }
    boolean stale = length == 0 || finder.gap(goal, there) > distance * DRIFT;
    if (stale || !keepUp(finder, here) || (!reaches && --retryIn < 0)) {
      plan(finder, here, there, range, jumpHeight);
    }
    if (passed < length - 1) {
      lookAhead(finder, from, here);
    } else if (!reaches) {
      headFor(grid, passed);
    }
  }

  /** Notes how far along the way the traveller is. False if it is no longer on it. */
  private boolean keepUp(Pathfinder finder, int here) {
    for (int i = passed + 1; i <= Math.min(aimedAt + 1, length - 1); i++) {
      if (finder.gap(places[i], here) <= finder.gap(places[passed], here)) {
        passed = i;
      }
    }
    return finder.gap(places[passed], here) < STRAYED && passed < MOST_PLACES - 1;
  }

  private void plan(Pathfinder finder, int here, int there, double range, double jumpHeight) {
    int end = finder.search(here, there, range, jumpHeight);
    int count = 0;
    for (int place = end; place != NOWHERE; place = finder.parent(place)) {
      count++;
    }
    length = Math.min(count, MOST_PLACES);
    for (int place = end; place != NOWHERE; place = finder.parent(place)) {
      if (--count < MOST_PLACES) {
        places[count] = place;
      }
    }
    goal = there;
    reaches = finder.gap(end, there) <= range;
    retryIn = RETRY_UPDATES;
    passed = 0;
    aimedAt = 0;
  }

  private void lookAhead(Pathfinder finder, Body from, int here) {
    WalkGrid grid = finder.grid();
    for (aimedAt = Math.min(passed + LOOK_AHEAD, length - 1); aimedAt > passed; aimedAt--) {
      headFor(grid, aimedAt);
      if (finder.isStraight(here, from.x, from.z, places[aimedAt], x, z)) {
        return;
      }
    }
    // The next move is a jump, a drop or a teleport, or else the way has closed.
    int place = places[passed];
    for (int side = 0; side < WalkGrid.SIDES; side++) {
      if (grid.link(place, side) == places[passed + 1]) {
        x = grid.x(place) + WalkGrid.EAST[side] * 1.5;
        z = grid.z(place) + WalkGrid.NORTH[side] * 1.5;
        jumps = grid.lift(place, side) > 0;
        if (here == place || Numbers.length(x - from.x, z - from.z) < 1.5) {
          return;
        }
      }
    }
    jumps = false;
    headFor(grid, passed);
    if (finder.gap(here, place) < 1) {
      headFor(grid, passed + 1);
      length = 0;
    }
  }

  private void headFor(WalkGrid grid, int index) {
    x = grid.x(places[index]);
    z = grid.z(places[index]);
  }

  @Override
  public void sync(Ledger ledger) {
    length = ledger.entry("length", length, 0, MOST_PLACES);
    for (int i = 0; i < length; i++) {
      places[i] = ledger.count("place", places[i]);
    }
    passed = ledger.count("passed", passed);
    aimedAt = ledger.count("aimed-at", aimedAt);
    goal = ledger.number("goal", goal);
    retryIn = ledger.number("retry-in", retryIn);
    reaches = ledger.flag("reaches", reaches);
    jumps = ledger.flag("jumps", jumps);
    x = ledger.exact("x", x);
    z = ledger.exact("z", z);
  }
}
