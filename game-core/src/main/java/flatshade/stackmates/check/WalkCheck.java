package flatshade.stackmates.check;

import flatshade.engine.check.Changes;
import flatshade.engine.check.Findings;
import flatshade.engine.collision.Body;
import flatshade.engine.math.Numbers;
import flatshade.engine.world.Area;
import flatshade.engine.world.Item;
import flatshade.engine.world.Marker;
import flatshade.engine.world.Point;
import flatshade.engine.world.WorldState;
import flatshade.stackmates.ai.paths.Gait;
import flatshade.stackmates.ai.paths.Pathfinder;
import flatshade.stackmates.ai.paths.Route;
import flatshade.stackmates.ai.paths.WalkGrid;
import flatshade.stackmates.arena.Arena;
import flatshade.stackmates.arena.Terrain;
import flatshade.stackmates.content.Measures;
import flatshade.stackmates.state.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Asks the bots' own path search whether a trooper can get from each base to where it must. */
final class WalkCheck {
  /** A marker needs somewhere to stand within this many cells of it. */
  private static final double NEAR = 1.25;

  private static final Gait GAIT =
      new Gait(Unit.RADIUS * Terrain.BOX_SHARE, Unit.HEIGHT, Measures.STEP_HEIGHT);

  /**
   * A search from each base to each marker can cover every cell; a vast arena is checked in part.
   */
  private static final int MOST_CELLS_SEARCHED = 6_000_000;

  private final Arena arena;
  private final List<Marker> markers = new ArrayList<>();
  private final List<Pathfinder> layouts = new ArrayList<>();

  WalkCheck(Arena arena) {
    this.arena = arena;
    Area area = arena.area();
    for (Item item : area.items()) {
      if (item instanceof Marker marker && !keyword(marker).equals("fixture")) {
        markers.add(marker);
      }
    }
    // A way counts if it is there at the start, after every switch, or with bridges out and gates
    // up.
    Changes changes = new Changes(arena.world());
    double ground = arena.homes().get(0).base().y() + Measures.STEP_HEIGHT;
    addLayout(Item::visible);
    addLayout(
        item -> item.visible() ? changes.isPermanent(area, item) : changes.canBeThere(area, item));
    addLayout(
        item ->
            Point.inCells(item.position().y() + item.size().y()) <= ground
                ? changes.canBeThere(area, item)
                : changes.isPermanent(area, item));
  }

  private void addLayout(Predicate<Item> shown) {
    WorldState state = new WorldState(arena.world());
    Changes.arrange(state, arena.area(), shown);
    layouts.add(new Pathfinder(new WalkGrid(new Terrain(state, arena.bounds()), GAIT), 0));
  }

  void run(Findings findings) {
    double cellsPerMarker = arena.bounds().width() * arena.bounds().depth() * arena.homes().size();
    int most = Numbers.floor(MOST_CELLS_SEARCHED / cellsPerMarker);
    if (markers.size() > most) {
      findings.warn(at(markers.get(most), "and the markers after it are too many to check"));
    }
    List<Marker> standing = new ArrayList<>();
    for (Marker marker : markers.subList(0, Math.min(markers.size(), most))) {
      if (hasRoom(marker)) {
        standing.add(marker);
      } else {
        findings.error(at(marker, "cannot be walked to: it is inside a solid, or off the ground"));
      }
    }
    for (Marker goal : standing) {
      for (Marker base : standing) {
        if (keyword(base).equals("base") && mustReach(base, goal) && !canWalk(base, goal)) {
          findings.error(at(goal, "cannot be walked to from " + describe(base)));
          break;
        }
      }
    }
  }

  /** Rivals' pads and zones follow from their bases. A mission's spots may be out of reach. */
  private static boolean mustReach(Marker base, Marker goal) {
    List<String> team = goal.kind().values();
    return !keyword(goal).equals("spot")
        && (keyword(goal).equals("base")
            || team.isEmpty()
            || goal.kind().number(0) == base.kind().number(0));
  }

  private boolean hasRoom(Marker marker) {
    Body body = body(marker);
    for (Pathfinder layout : layouts) {
      if (hasRoom(layout.grid(), body)) {
        return true;
      }
    }
    return false;
  }

  private static boolean hasRoom(WalkGrid grid, Body body) {
    int place = grid.placeNear(body.x, body.y, body.z);
    return place != WalkGrid.NOWHERE
        && Numbers.length(grid.x(place) - body.x, grid.z(place) - body.z) <= NEAR
        && Math.abs(grid.y(place) - body.y) <= Measures.STEP_HEIGHT;
  }

  private boolean canWalk(Marker from, Marker to) {
    for (Pathfinder layout : layouts) {
      if (hasRoom(layout.grid(), body(from)) && hasRoom(layout.grid(), body(to))) {
        Route route = new Route();
        route.update(layout, body(from), body(to), 0, arena.content().trooper.jumpHeight());
        if (route.reaches()) {
          return true;
        }
      }
    }
    return false;
  }

  private static Body body(Marker marker) {
    Point at = marker.position();
    return new Body(GAIT.radius(), GAIT.height())
        .moveTo(Point.inCells(at.x()), Point.inCells(at.y()), Point.inCells(at.z()));
  }

  private static String keyword(Marker marker) {
    return marker.kind().keyword();
  }

  private static String describe(Marker marker) {
    List<String> values = marker.kind().values();
    return keyword(marker) + (values.isEmpty() ? "" : " " + values.get(0));
  }

  private String at(Marker marker, String cause) {
    return Findings.at(marker.label().origin(), arena.area(), describe(marker) + " " + cause);
  }
}
