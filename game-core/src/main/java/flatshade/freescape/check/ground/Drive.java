package flatshade.freescape.check.ground;

import flatshade.engine.check.Changes;
import flatshade.engine.check.Staging;
import flatshade.engine.collision.Body;
import flatshade.engine.collision.CollisionSpace;
import flatshade.engine.collision.Hit;
import flatshade.engine.math.Numbers;
import flatshade.engine.world.Area;
import flatshade.engine.world.Item;
import flatshade.engine.world.Point;
import flatshade.engine.world.World;
import flatshade.freescape.core.AreaSize;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The cells of an area that the player can walk or drive to, nearest a goal first. It gives the
 * author the benefit of every doubt: what a script can hide is no wall, and what one can show is a
 * floor.
 */
public final class Drive {
  /** A cell, and the height of a floor in it. */
  public record Spot(int x, double y, int z) {}

  private static final int LAST_CELL = AreaSize.WIDTH - 1;
  private static final int CEILING = AreaSize.HEIGHT;

  /** Cells between the places tried by a search that starts everywhere. */
  private static final int SCATTER = 13;

  private static final double CLEARANCE = 0.25;
  private static final double THIN = 0.01;

  /** Each side's step east; a quarter turn on is its step north. */
  private static final int[] EAST = {0, 1, 0, -1};

  private final CollisionSpace walls;
  private final CollisionSpace floors;
  private final Body body;
  private final Hit hit = new Hit();
  private final int climb;
  private final int fall;
  private int goalX;
  private int goalZ;
  private final double mostEffort;
  private final Set<Spot> seen = new LinkedHashSet<>();
  private final PriorityQueue<Spot> waiting;
  private boolean startedEverywhere;
  private boolean startedAlongEdges;

  /**
   * Begins a search, with nowhere yet to start from.
   *
   * @param climb the highest step, in cells before the area's scale
   * @param fall the longest drop, likewise
   */
  public Drive(World world, Area area, Changes changes, int climb, int fall, double mostEffort) {
    this.mostEffort = mostEffort;
    this.climb = climb * area.scale();
    this.fall = fall * area.scale();
    waiting = new PriorityQueue<>(Comparator.comparingInt(this::distance));
    body = new Body(THIN, area.scale() - 2 * CLEARANCE);
    walls = Staging.space(area, item -> changes.isPermanent(area, item));
    List<Item> ground = new ArrayList<>(area.items());
    ground.removeIf(item -> !changes.canBeThere(area, item));
    Area shared = world.area(Area.SHARED);
    ground.addAll(shared == null ? List.of() : shared.items());
    floors = Staging.space(area.with(ground), item -> true);
  }

  /** Makes the search go on towards another cell. */
  public void aimAt(int x, int z) {
    List<Spot> unsorted = new ArrayList<>(waiting);
    waiting.clear();
    goalX = x;
    goalZ = z;
    waiting.addAll(unsorted);
  }

  /** All that it has got to so far. Do not change the set. */
  public Set<Spot> seen() {
    return seen;
  }

  /** Once this passes the most that was allowed, no more floors are found. */
  public double effort() {
    return walls.effort() + floors.effort();
  }

  public int distance(Spot spot) {
    return Math.abs(spot.x - goalX) + Math.abs(spot.z - goalZ);
  }

  public void startAt(Point entrance) {
    int x = Math.floorDiv(entrance.x(), Point.CELL);
    int z = Math.floorDiv(entrance.z(), Point.CELL);
    Spot spot = new Spot(x, Point.inCells(entrance.y()), z);
    reach(spot);
    for (double y : floorsIn(x, z, spot.y, spot.y - fall)) {
      reach(new Spot(x, y, z));
    }
  }

  /** Crossing an edge keeps the player's height, so any floor there may be the one. */
  public void startAlongEdges() {
    for (int along = 0; along <= LAST_CELL && !startedAlongEdges; along++) {
      for (int across : new int[] {1, LAST_CELL - 1}) {
        startOnEveryFloor(along, across);
        startOnEveryFloor(across, along);
      }
    }
    startedAlongEdges = true;
  }

  /** Starts beside an object; with none, anywhere at all. */
  public void startAround(@Nullable Item item) {
    if (item != null) {
      Point middle = item.position().plus(new Point(item.size().x() / 2, 0, item.size().z() / 2));
      int x = middle.x() / Point.CELL;
      int z = middle.z() / Point.CELL;
      for (int side = 0; side < EAST.length; side++) {
        startOnEveryFloor(
            x + EAST[side] * (item.size().x() / Point.CELL / 2 + 1),
            z + EAST[(side + 1) & 3] * (item.size().z() / Point.CELL / 2 + 1));
      }
    } else if (!startedEverywhere) {
      startedEverywhere = true;
      for (int cell = 0; cell < LAST_CELL * LAST_CELL; cell += SCATTER) {
        startOnEveryFloor(cell % LAST_CELL, cell / LAST_CELL);
      }
    }
  }

  private void startOnEveryFloor(int x, int z) {
    for (double y : floorsIn(x, z, CEILING, 0)) {
      reach(new Spot(x, y, z));
    }
  }

  /** Null once there is nowhere left to go. */
  public @Nullable Spot next() {
    Spot from = waiting.poll();
    for (int side = 0; from != null && side < EAST.length; side++) {
      int x = from.x + EAST[side];
      int z = from.z + EAST[(side + 1) & 3];
      for (double y : floorsIn(x, z, from.y + climb, from.y - fall)) {
        Spot to = new Spot(x, y, z);
        if (!seen.contains(to) && canCross(from, to)) {
          reach(to);
        }
      }
    }
    return from;
  }

  private void reach(Spot spot) {
    if (seen.add(spot)) {
      waiting.add(spot);
    }
  }

  /** The heights in a cell at which the probe can stand. The bottom of the area always holds it. */
  private List<Double> floorsIn(int x, int z, double highest, double lowest) {
    List<Double> heights = new ArrayList<>();
    if (x < 0 || x > LAST_CELL || z < 0 || z > LAST_CELL || effort() > mostEffort) {
      return heights;
    }
    double bottom = Math.max(0, lowest) - THIN;
    double y = Math.min(highest, CEILING) + CLEARANCE;
    while (y > bottom && floors.ray(x + 0.5, y, z + 0.5, 0, bottom - y, 0, hit)) {
      y = Numbers.lerp(y, bottom, hit.fraction);
      heights.add(Point.inCells(Numbers.round(y * Point.CELL)));
      y -= CLEARANCE;
    }
    if (lowest <= 0) {
      heights.add(0.0);
    }
    heights.removeIf(floor -> walls.overlap(standing(new Spot(x, floor, z))) != null);
    return heights;
  }

  /** Up to the higher of the two floors, across, and down. */
  private boolean canCross(Spot from, Spot to) {
    double top = Math.max(from.y, to.y);
    Spot raised = new Spot(from.x, top, from.z);
    return (top == from.y || !walls.sweep(standing(from), 0, top - from.y, 0, hit))
        && !walls.sweep(standing(raised), to.x - from.x, 0, to.z - from.z, hit)
        && (top == to.y || !walls.sweep(standing(to), 0, top - to.y, 0, hit));
  }

  private Body standing(Spot spot) {
    return body.moveTo(spot.x + 0.5, spot.y + CLEARANCE, spot.z + 0.5);
  }
}
