package flatshade.stackmates.ai.paths;

import static flatshade.stackmates.ai.paths.WalkGrid.NOWHERE;

import flatshade.engine.collision.Body;
import flatshade.engine.math.Numbers;
import flatshade.engine.state.Cache;
import flatshade.engine.state.Ledger;
import flatshade.engine.state.Stateful;
import flatshade.stackmates.ai.paths.Wayfinder.Verdict;
import org.jspecify.annotations.Nullable;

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

  /**
   * A way can end in range of its goal, but behind a wall or under a cliff. A traveller who is
   * still asking there is led on, to this much nearer.
   */
  private static final double NEARER = 2;

  /** A flight is announced this far ahead, which is more than is run between two updates. */
  private static final double FLIGHT_NOTICE = 2.2;

  /** Ticks between searches for a goal to which no way was found, unless the arena changes. */
  private static final int RETRY_TICKS = 120;

  private final int[] places = new int[MOST_PLACES];
  private int length;
  private int passed;
  private int aimedAt;
  private int goal = NOWHERE;
  private int plannedTick;
  private int layout;
  private boolean charted;
  private Verdict verdict = Verdict.WHOLE_WAY;
  private boolean jumps;
  private double x;
  private double z;
  @Cache private @Nullable Flight flight;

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

  /** The leap or throw that comes next, if one does. Ask straight after an update. */
  public @Nullable Flight flight() {
    return flight;
  }

  /** False if there is known to be no way, in which case the route leads as near as it can. */
  public boolean reaches() {
    return verdict != Verdict.NO_WAY;
  }

  /** Whether it is known to lead to the goal. */
  public boolean leadsOn() {
    return verdict == Verdict.WHOLE_WAY || verdict == Verdict.FIRST_PART;
  }

  /** Whether it ends within a distance of the goal, both across the ground and in height. */
  public boolean endsWithin(WalkGrid grid, double across, double height) {
    if (length == 0) {
      return false;
    }
    int end = places[length - 1];
    return Numbers.length(grid.x(end) - grid.x(goal), grid.z(end) - grid.z(goal)) < across
        && Math.abs(grid.y(end) - grid.y(goal)) < height;
  }

  /** Forgets the way, as when it has led into a jam or the traveller has changed size. */
  public void reset() {
    length = 0;
    verdict = Verdict.WHOLE_WAY;
  }

  /**
   * Works out where to head now.
   *
   * @param range how near the goal is near enough
   */
  public void update(
      Wayfinder finder, Body from, Body to, double range, Agility agility, int tick) {
    WalkGrid grid = finder.grid();
    int here = grid.placeNear(from.x, from.y, from.z);
    // Markers often lie midway between places. The tie goes to the traveller's side, not to a
    // compass point.
    int there =
        grid.placeNear(Numbers.lerp(to.x, from.x, NUDGE), to.y, Numbers.lerp(to.z, from.z, NUDGE));
    x = to.x;
    z = to.z;
    jumps = false;
    flight = null;
    if (here == NOWHERE || there == NOWHERE) {
      length = 0;
      verdict = there == NOWHERE ? Verdict.NO_WAY : Verdict.WHOLE_WAY;
      return;
    }
    double distance = grid.gap(here, there);
    if (distance < LONGEST_DASH && finder.paths.isStraight(here, from.x, from.z, there, x, z)) {
      reset();
      return;
    }
    boolean follows = length > 0 && keepUp(grid, here);
    boolean fellShort = follows && isAtItsEnd() && distance > 2 * NEARER;
    if (!follows
        || fellShort
        || grid.gap(goal, there) > distance * DRIFT
        || isOutdated(finder, tick)) {
      if (finder.maySearch()) {
        plan(finder, here, there, fellShort ? Math.min(range, distance - NEARER) : range, agility);
        plannedTick = tick;
      } else if (!follows) {
        reset();
        x = from.x;
        z = from.z;
        return;
      }
    }
    if (passed < length - 1) {
      lookAhead(finder, from, here, agility);
    } else if (verdict != Verdict.WHOLE_WAY) {
      headFor(grid, passed);
    }
  }

  private boolean isAtItsEnd() {
    return verdict == Verdict.WHOLE_WAY && passed == length - 1;
  }

  private boolean isOutdated(Wayfinder finder, int tick) {
    return switch (verdict) {
      case WHOLE_WAY -> false;
      case FIRST_PART -> passed >= length - 2;
      case NO_WAY, UNDECIDED ->
          tick - plannedTick > RETRY_TICKS
              || layout != finder.layout()
              || (verdict == Verdict.UNDECIDED && charted != finder.isCharted());
    };
  }

  /** Notes how far along the way the traveller is. False if it is no longer on it. */
  private boolean keepUp(WalkGrid grid, int here) {
    for (int i = passed + 1; i <= Math.min(aimedAt + 1, length - 1); i++) {
      if (grid.gap(places[i], here) <= grid.gap(places[passed], here)) {
        passed = i;
      }
    }
    return grid.gap(places[passed], here) < STRAYED && passed < MOST_PLACES - 1;
  }

  private void plan(Wayfinder finder, int here, int there, double range, Agility agility) {
    int end = finder.search(here, there, range, agility);
    int count = 0;
    for (int place = end; place != NOWHERE; place = finder.paths.parent(place)) {
      count++;
    }
    length = Math.min(count, MOST_PLACES);
    for (int place = end; place != NOWHERE; place = finder.paths.parent(place)) {
      if (--count < MOST_PLACES) {
        places[count] = place;
      }
    }
    goal = there;
    verdict = finder.verdict();
    layout = finder.layout();
    charted = finder.isCharted();
    passed = 0;
    aimedAt = 0;
  }

  private void lookAhead(Wayfinder finder, Body from, int here, Agility agility) {
    WalkGrid grid = finder.grid();
    for (aimedAt = Math.min(passed + LOOK_AHEAD, length - 1); aimedAt > passed; aimedAt--) {
      headFor(grid, aimedAt);
      if (finder.paths.isStraight(here, from.x, from.z, places[aimedAt], x, z)) {
        noticeFlight(grid, from, aimedAt, agility);
        return;
      }
    }
    // The next move is a jump, a drop, a flight or a teleport, or else the way has closed.
    int place = places[passed];
    for (int side = 0; side < Lattice.SIDES; side++) {
      if (grid.link(place, side) == places[passed + 1]) {
        x = grid.x(place) + Lattice.EAST[side] * 1.5;
        z = grid.z(place) + Lattice.NORTH[side] * 1.5;
        jumps = grid.lift(place, side) > 0;
        if (here == place || Numbers.length(x - from.x, z - from.z) < 1.5) {
          return;
        }
      }
    }
    jumps = false;
    headFor(grid, passed);
    noticeFlight(grid, from, passed, agility);
    if (flight == null && grid.gap(here, place) < 1) {
      // What lies further off is beyond a gap that can no longer be crossed.
      headFor(grid, grid.gap(place, places[passed + 1]) < 2 ? passed + 1 : passed);
      length = 0;
    }
  }

  private void noticeFlight(WalkGrid grid, Body from, int index, Agility agility) {
    if (index + 1 < length && Numbers.length(x - from.x, z - from.z) < FLIGHT_NOTICE) {
      for (int side = 0; side < Lattice.SIDES; side++) {
        Flight found = grid.flights.from(places[index], side, agility);
        if (found != null && found.to() == places[index + 1]) {
          flight = found;
        }
      }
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
    plannedTick = ledger.number("planned-tick", plannedTick);
    layout = ledger.number("layout", layout);
    charted = ledger.flag("charted", charted);
    verdict = ledger.choice("verdict", verdict, Verdict.ALL);
    jumps = ledger.flag("jumps", jumps);
    x = ledger.exact("x", x);
    z = ledger.exact("z", z);
  }
}
