package flatshade.stackmates.ai.paths;

import static flatshade.stackmates.ai.paths.WalkGrid.NOWHERE;

import flatshade.engine.collision.Body;
import flatshade.stackmates.arena.Terrain;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds ways for bodies of one size, in a bounded number of steps. Most are found cell by cell. For
 * the rest it asks the {@link Atlas} whether there is a way, and goes cell by cell along its start.
 */
public final class Wayfinder {
  /** What a search came to. */
  enum Verdict {
    WHOLE_WAY,
    FIRST_PART,
    NO_WAY,
    /** It ran out of steps, and leads towards the goal meanwhile. */
    UNDECIDED;

    static final List<Verdict> ALL = List.of(values());
  }

  private static final int CORRIDOR_REGIONS = 4;

  /** No search cell by cell expands more places. A corridor has no more. */
  public static final int MOST_PLACES = CORRIDOR_REGIONS * Atlas.LARGEST_REGION;

  /** After this many, it is quicker to ask the atlas. */
  private static final int FEW_PLACES = 256;

  /** For a goal further off than this, in cells, the atlas is asked first. */
  private static final double FAR = 48;

  final Pathfinder paths;

  private final Survey survey;
  private final Switchboard switches;
  private final Ration ration;
  private Verdict verdict = Verdict.WHOLE_WAY;

  public Wayfinder(Terrain terrain, Gait gait, int seed, Ration ration) {
    this.ration = ration;
    survey = new Survey(terrain, gait);
    paths = new Pathfinder(survey.grid, seed);
    switches = new Switchboard(terrain, gait);
  }

  public WalkGrid grid() {
    return survey.grid;
  }

  /** Catches up with gates and bridges, and surveys a few more cells ahead of need. */
  public void refresh(int cells) {
    survey.refresh();
    survey.lookAhead(cells);
  }

  /** A number that stands for which solids are there. */
  public int layout() {
    return survey.layout();
  }

  /** How many calls of {@link #chartNext} cover the arena. */
  public int squares() {
    return survey.atlas.squares();
  }

  public void chartNext() {
    survey.atlas.chartNext();
    switches.chartNext();
  }

  /** Whether plain walking in a straight line takes a body to a point on about its own level. */
  public boolean isStraight(Body from, double toX, double toZ) {
    return paths.isStraight(from, toX, toZ);
  }

  /** The place nearest a goal that a body can get to, whatever the ration; or none. */
  public int nearestReached(Body from, Body to, Agility agility) {
    int start = grid().placeNear(from.x, from.y, from.z);
    int goal = grid().placeNear(to.x, to.y, to.z);
    return start == NOWHERE || goal == NOWHERE
        ? NOWHERE
        : survey.regions.search(start, goal, agility);
  }

  /** Whether the latest {@link #nearestReached} met too many regions to try them all. */
  public boolean gaveUp() {
    return survey.regions.gaveUp();
  }

  /** Whether there is a way to within range of a goal, whatever the ration. */
  public boolean canReach(Body from, Body to, double range, Agility agility) {
    int nearest = nearestReached(from, to, agility);
    return nearest != NOWHERE && grid().gap(nearest, grid().placeNear(to.x, to.y, to.z)) <= range;
  }

  /** False only if there is known to be no way, even by switches. */
  public boolean mayReach(Body from, Body to, double range, Agility agility, double gunRange) {
    return canReach(from, to, range, agility)
        || gaveUp()
        || switchFor(from, to, range, agility, gunRange) != null;
  }

  public boolean hasSwitches() {
    return switches.hasAny();
  }

  /** Whether the ration allows {@link #switchFor} now. If not, it soon will. */
  public boolean mayTrySwitches() {
    ration.orderChart();
    return ration.isCharted() && ration.allows();
  }

  /**
   * The switch to work first, of those that between them open a way to a goal.
   *
   * @param gunRange how far the traveller can shoot; 0 if it cannot
   */
  public @Nullable Switch switchFor(
      Body from, Body to, double range, Agility agility, double gunRange) {
    ration.spend(MOST_PLACES);
    return switches.choose(from, to, range, agility, gunRange);
  }

  boolean maySearch() {
    return ration.allows();
  }

  boolean isCharted() {
    return ration.isCharted();
  }

  Verdict verdict() {
    return verdict;
  }

  /** Gives the place where the way ends, from which {@link Pathfinder#parent} leads back. */
  int search(int start, int goal, double range, Agility agility) {
    boolean charted = ration.isCharted();
    if (charted && grid().gap(start, goal) > FAR) {
      return searchFar(start, goal, range, agility, false);
    }
    int end = walk(start, goal, range, agility, charted ? FEW_PLACES : MOST_PLACES, null);
    if (!paths.gaveUp) {
      verdict = grid().gap(end, goal) <= range ? Verdict.WHOLE_WAY : Verdict.NO_WAY;
      return end;
    }
    if (!charted) {
      ration.orderChart();
      verdict = Verdict.UNDECIDED;
      return end;
    }
    return searchFar(start, goal, range, agility, true);
  }

  /** A way that is {@code winding} has already defeated a search that made straight for it. */
  private int searchFar(int start, int goal, double range, Agility agility, boolean winding) {
    int nearest = survey.regions.search(start, goal, agility);
    ration.spend(survey.regions.expanded());
    boolean reaches = grid().gap(nearest, goal) <= range;
    verdict =
        reaches ? Verdict.WHOLE_WAY : survey.regions.gaveUp() ? Verdict.UNDECIDED : Verdict.NO_WAY;
    double slack = nearest == goal ? range : 0;
    Corridor corridor = survey.regions.corridorTo(nearest, CORRIDOR_REGIONS);
    if (!winding || !corridor.whole()) {
      int end = walk(start, nearest, slack, agility, MOST_PLACES, null);
      if (!paths.gaveUp) {
        return end;
      }
    }
    if (corridor.whole()) {
      return walk(start, nearest, slack, agility, MOST_PLACES, corridor);
    }
    verdict = reaches ? Verdict.FIRST_PART : verdict;
    return walk(start, corridor.last().middle, 0, agility, MOST_PLACES, corridor);
  }

  private int walk(
      int start, int goal, double range, Agility agility, int most, @Nullable Corridor within) {
    int end = paths.search(start, goal, range, agility, most, within);
    ration.spend(paths.expanded);
    return end;
  }
}
