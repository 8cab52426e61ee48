package flatshade.stackmates.check;

import flatshade.engine.check.Findings;
import flatshade.engine.collision.Body;
import flatshade.engine.math.Numbers;
import flatshade.engine.world.Item;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Marker;
import flatshade.engine.world.Point;
import flatshade.engine.world.Solid;
import flatshade.stackmates.ai.paths.Agility;
import flatshade.stackmates.ai.paths.Gait;
import flatshade.stackmates.ai.paths.Ration;
import flatshade.stackmates.ai.paths.WalkGrid;
import flatshade.stackmates.ai.paths.Wayfinder;
import flatshade.stackmates.arena.Arena;
import flatshade.stackmates.arena.Terrain;
import flatshade.stackmates.content.Measures;
import flatshade.stackmates.content.UnitClass;
import flatshade.stackmates.state.Unit;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Asks the bots' own path search whether a trooper can get from each base to where it must. */
final class WalkCheck {
  private record Trip(Marker base, Marker goal) {}

  private record Boarding(Marker base, LiveItem deck) {}

  /** A marker needs somewhere to stand within this many cells of it. */
  private static final double NEAR = 1.25;

  /** A switch that has to be shot must be this near, as for a light weapon. */
  private static final double GUN_RANGE = 6;

  private static final Gait GAIT =
      new Gait(Unit.RADIUS * Terrain.BOX_SHARE, Unit.HEIGHT, Measures.STEP_HEIGHT);

  /**
   * A search from each base to each marker can cover every cell; a vast arena is checked in part.
   */
  private static final int MOST_CELLS_SEARCHED = 6_000_000;

  private final Arena arena;
  private final Layouts layouts;
  private final Wayfinder finder;
  private final Agility trooper;

  /**
   * The markers that have had nowhere to stand, and the trips with no way, in any layout so far.
   */
  private final List<Marker> cramped = new ArrayList<>();

  private final List<Trip> blocked = new ArrayList<>();

  /** The ferries and lifts that can be walked onto, somewhere, from each base. */
  private final Set<Boarding> boardings = new LinkedHashSet<>();

  WalkCheck(Arena arena) {
    this.arena = arena;
    layouts = new Layouts(arena);
    finder = new Wayfinder(layouts.terrain, GAIT, 0, Ration.UNLIMITED);
    UnitClass type = arena.content().trooper;
    trooper = new Agility(type.jumpHeight(), type.speed(), arena.content().balance.gravity);
  }

  void run(Findings findings) {
    List<Marker> markers = markersToCheck(findings);
    cramped.addAll(markers);
    markers.forEach(marker -> findAdrift(marker, findings));
    for (Marker goal : markers) {
      for (Marker base : markers) {
        if (keyword(base).equals("base") && mustReach(base, goal)) {
          blocked.add(new Trip(base, goal));
        }
      }
    }
    layouts.asTimePasses(() -> strikeOff(true));
    layouts.asDecksMoor(true, () -> strikeOff(true));
    List<Trip> beyondBots = new ArrayList<>(blocked);
    layouts.asDecksMoor(false, () -> strikeOff(false));
    layouts.asScriptsMightLeaveIt(() -> strikeOff(false));
    layouts.reset();
    finder.refresh(0);
    for (Marker marker : cramped) {
      report(findings, true, marker, "cannot be walked to: " + whyCramped(body(marker)));
    }
    List<Marker> reported = new ArrayList<>(cramped);
    for (Trip trip : blocked) {
      if (isNews(trip, reported)) {
        String from = "cannot be walked to from " + Findings.describe(trip.base());
        int nearest = finder.nearestReached(body(trip.base()), body(trip.goal()), trooper);
        report(findings, true, trip.goal(), point(nearest), from + whyBlocked(nearest));
      }
    }
    for (Trip trip : beyondBots) {
      if (isNews(trip, reported)) {
        String cause =
            "is cut off from "
                + Findings.describe(trip.base())
                + " until a script opens the way, and bots find no switch or timer that does";
        report(findings, false, trip.goal(), cause);
      }
    }
  }

  private void findAdrift(Marker marker, Findings findings) {
    Body at = body(marker);
    if (keyword(marker).equals("base") && layouts.terrain.deckUnder(at.x, at.y, at.z) != null) {
      report(
          findings, false, marker, "stands on something that moves, and a base stays where it is");
    }
  }

  /** One finding for a marker is enough, and none for those that a misplaced base cannot reach. */
  private boolean isNews(Trip trip, List<Marker> reported) {
    return !cramped.contains(trip.base())
        && !reported.contains(trip.goal())
        && reported.add(trip.goal());
  }

  private List<Marker> markersToCheck(Findings findings) {
    List<Marker> markers = new ArrayList<>();
    for (Item item : arena.area().items()) {
      if (item instanceof Marker marker && !List.of("fixture", "belt").contains(keyword(marker))) {
        markers.add(marker);
      }
    }
    double cellsPerMarker = arena.bounds().width() * arena.bounds().depth() * arena.homes().size();
    int most = Numbers.floor(MOST_CELLS_SEARCHED / cellsPerMarker);
    if (markers.size() > most) {
      report(findings, false, markers.get(most), "and the markers after it are too many to check");
    }
    return markers.subList(0, Math.min(markers.size(), most));
  }

  /** Strikes off what the present layout allows. True once nothing is left. */
  private boolean strikeOff(boolean withSwitches) {
    finder.refresh(0);
    cramped.removeIf(this::hasRoom);
    noteBoardings();
    blocked.removeIf(trip -> hasWay(trip, withSwitches));
    return cramped.isEmpty() && blocked.isEmpty();
  }

  private void noteBoardings() {
    List<Marker> bases = new ArrayList<>();
    for (Trip trip : blocked) {
      if (!bases.contains(trip.base())) {
        bases.add(trip.base());
      }
    }
    for (LiveItem item : layouts.terrain.world().present()) {
      for (Marker base : bases) {
        if (item.mobile()
            && item.item() instanceof Solid
            && !item.underWay()
            && canReach(base, onTopOf(item))) {
          boardings.add(new Boarding(base, item));
        }
      }
    }
  }

  private boolean canReach(Marker base, Body goal) {
    boolean found = finder.canReach(body(base), goal, 0, trooper);
    for (Boarding each : boardings) {
      found =
          found
              || (each.base().equals(base)
                  && !each.deck().underWay()
                  && finder.canReach(onTopOf(each.deck()), goal, 0, trooper));
    }
    return found;
  }

  private static Body onTopOf(LiveItem deck) {
    Point low = deck.position();
    Point size = deck.size();
    return new Body(GAIT.radius(), GAIT.height())
        .moveTo(
            Point.inCells(low.x() + size.x() / 2),
            Point.inCells(low.y() + size.y()),
            Point.inCells(low.z() + size.z() / 2));
  }

  private boolean hasWay(Trip trip, boolean withSwitches) {
    Body from = body(trip.base());
    Body to = body(trip.goal());
    return hasRoom(trip.base())
        && ((hasRoom(trip.goal()) && canReach(trip.base(), to))
            || (withSwitches && finder.switchFor(from, to, 0, trooper, GUN_RANGE) != null));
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
    WalkGrid grid = finder.grid();
    int place = grid.placeNear(body.x, body.y, body.z);
    return place != WalkGrid.NOWHERE
        && Numbers.length(grid.x(place) - body.x, grid.z(place) - body.z) <= NEAR
        && Math.abs(grid.y(place) - body.y) <= Measures.STEP_HEIGHT;
  }

  private String whyCramped(Body at) {
    Terrain terrain = layouts.terrain;
    double knee = at.y + Measures.STEP_HEIGHT;
    if (terrain.space().overlap(new Body(0.01, 0.01).moveTo(at.x, knee, at.z)) != null) {
      return "it is inside a solid";
    }
    double ground = terrain.groundAt(at.x, knee, at.z);
    if (ground == Terrain.NO_GROUND) {
      return "there is no ground under it";
    }
    if (at.y - ground > Measures.STEP_HEIGHT) {
      return "it is in the air, over ground at height " + cells(ground);
    }
    return finder.grid().isTooManyFloorsUp(at.x, at.y, at.z)
        ? "bots use only the lowest " + WalkGrid.MOST_FLOORS + " floors above one another"
        : "a trooper has no room to stand there";
  }

  private @Nullable Point point(int place) {
    WalkGrid grid = finder.grid();
    return place == WalkGrid.NOWHERE
        ? null
        : Point.nearest(grid.x(place), grid.y(place), grid.z(place));
  }

  private String whyBlocked(int place) {
    WalkGrid grid = finder.grid();
    if (place == WalkGrid.NOWHERE) {
      return "";
    }
    return finder.gaveUp()
        ? ": the ground is broken into too many pieces for bots to search"
        : ": a trooper gets no nearer than "
            + (cells(grid.x(place)) + " " + cells(grid.y(place)) + " " + cells(grid.z(place)));
  }

  private static String cells(double length) {
    return Numbers.format(length, 1);
  }

  private static Body body(Marker marker) {
    Point at = marker.position();
    return new Body(GAIT.radius(), GAIT.height())
        .moveTo(Point.inCells(at.x()), Point.inCells(at.y()), Point.inCells(at.z()));
  }

  private static String keyword(Marker marker) {
    return marker.kind().keyword();
  }

  private void report(Findings findings, boolean error, Marker marker, String cause) {
    report(findings, error, marker, null, cause);
  }

  private void report(
      Findings findings, boolean error, Marker marker, @Nullable Point reached, String cause) {
    findings.add(
        error,
        marker.label().origin(),
        arena.area(),
        marker.position(),
        reached,
        Findings.describe(marker) + " " + cause);
  }
}
