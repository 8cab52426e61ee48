package flatshade.stackmates.check;

import flatshade.engine.check.Findings;
import flatshade.engine.collision.Body;
import flatshade.engine.math.Numbers;
import flatshade.engine.world.Item;
import flatshade.engine.world.Marker;
import flatshade.engine.world.Origin;
import flatshade.engine.world.Point;
import flatshade.engine.world.Row;
import flatshade.stackmates.ai.paths.Agility;
import flatshade.stackmates.ai.paths.Gait;
import flatshade.stackmates.ai.paths.Ration;
import flatshade.stackmates.ai.paths.Wayfinder;
import flatshade.stackmates.arena.Arena;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.arena.Terrain;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.Measures;
import flatshade.stackmates.content.UnitClass;
import flatshade.stackmates.content.VehicleType;
import flatshade.stackmates.state.Unit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The ways that play depends on, besides those out from each base: back from a drop zone with a
 * crate, and to and from all that a mission's goals name. A way in any layout will do.
 */
final class Journeys {
  /** A thing that is only to be knocked down need be no nearer than a good gun reaches. */
  private static final double GUN_RANGE = 12;

  private static final String CANNOT_BE_MET = "this goal cannot be met: ";
  private static final double ARMS_REACH = 2;
  private static final int MOST_CELLS_SEARCHED = 3_000_000;

  /**
   * @param vehicle what must be driven; null for someone on foot
   */
  private record Journey(
      Place from,
      Place to,
      double range,
      UnitClass walker,
      @Nullable VehicleType vehicle,
      Origin origin,
      String cause) {}

  private final Arena arena;
  private final List<Journey> journeys = new ArrayList<>();

  Journeys(Arena arena) {
    this.arena = arena;
  }

  void addReturns() {
    for (Item item : arena.area().items()) {
      if (item instanceof Marker marker
          && List.of("drop", "pad").contains(marker.kind().keyword())) {
        int team = marker.kind().values().isEmpty() ? 1 : Numbers.floor(marker.kind().number(0));
        if (!Arena.isBaseless(arena.rows(), team)) {
          journeys.add(
              new Journey(
                  Place.of(marker, 0),
                  arena.homes().get(team - 1).base(),
                  ARMS_REACH,
                  arena.content().trooper,
                  null,
                  marker.label().origin(),
                  "a trooper can get to "
                      + Findings.describe(marker)
                      + ", but not back to base "
                      + team));
        }
      }
    }
  }

  void addGoals(MissionRows mission) {
    Row player = arena.row("player");
    Place given = player == null ? null : mission.spot(player, "at");
    Place start = given == null ? arena.homes().get(0).base() : given;
    for (Row goal : mission.stages) {
      switch (MissionRows.kind(goal)) {
        case "hold", "haul", "fortify" -> addSpots(start, goal);
        case "press" -> addPlates(start, goal);
        case "wipe-out" -> addRivals(start, goal, mission);
        default -> addSubject(start, goal, mission);
      }
    }
  }

  private void addSpots(Place start, Row goal) {
    for (Place spot : arena.spots(goal, 1)) {
      add(start, spot, spot.radius(), null, goal, "a trooper cannot get to '" + goal.text(1) + "'");
    }
  }

  /** Each plate has someone of its own, who may have been built for it. */
  private void addPlates(Place start, Row goal) {
    UnitClass climber = arena.content().trooper;
    for (UnitClass specialist : arena.content().specialists) {
      climber = specialist.jumpHeight() > climber.jumpHeight() ? specialist : climber;
    }
    String cause = CANNOT_BE_MET + "nobody can get to '" + goal.text(1) + "'";
    for (Place plate : arena.spots(goal, 1)) {
      journeys.add(new Journey(start, plate, plate.radius(), climber, null, goal.origin(), cause));
    }
  }

  private void addRivals(Place start, Row goal, MissionRows mission) {
    for (Row arrival : mission.arrivals) {
      Place at = arrival.keyword().equals("guard") ? mission.spot(arrival, "at") : null;
      if (at != null) {
        add(
            start,
            at,
            GUN_RANGE,
            null,
            goal,
            "the guards at '"
                + MissionRows.option(arrival, "at")
                + "' are out of any trooper's range");
      }
    }
  }

  private void addSubject(Place start, Row goal, MissionRows mission) {
    String name = MissionRows.subject(goal);
    boolean brought = List.of("escort", "rescue", "steal").contains(MissionRows.kind(goal));
    for (Row arrival : mission.bringing(name)) {
      Place at = mission.spot(arrival, "at");
      if (at == null || List.of("wave", "boss", "giant").contains(arrival.keyword())) {
        continue;
      }
      VehicleType vehicle =
          arrival.keyword().equals("vehicle")
              ? Ids.read(arrival, 0, arena.content().vehicles)
              : null;
      add(
          start,
          at,
          brought && vehicle != null ? ARMS_REACH : GUN_RANGE,
          null,
          goal,
          "a trooper cannot get near '" + name + "'");
      if (brought) {
        Place end = arena.spot(goal, 2);
        add(
            at,
            end,
            end.radius(),
            vehicle,
            goal,
            "'"
                + name
                + "' has no way to '"
                + goal.text(2)
                + "'"
                + (vehicle == null ? "" : " that is wide and level enough"));
      }
    }
  }

  private void add(
      Place from, Place to, double range, @Nullable VehicleType vehicle, Row goal, String cause) {
    journeys.add(
        new Journey(
            from,
            to,
            range,
            arena.content().trooper,
            vehicle,
            goal.origin(),
            CANNOT_BE_MET + cause));
  }

  void run(Findings findings) {
    int most =
        Numbers.floor(MOST_CELLS_SEARCHED / (arena.bounds().width() * arena.bounds().depth()));
    List<Journey> blocked = new ArrayList<>(journeys.subList(0, Math.min(most, journeys.size())));
    Layouts layouts = new Layouts(arena);
    Map<String, Wayfinder> finders = new LinkedHashMap<>();
    BooleanSupplier strikeOff =
        () -> {
          blocked.removeIf(journey -> hasWay(journey, layouts, finders));
          return blocked.isEmpty();
        };
    layouts.asTimePasses(strikeOff);
    layouts.asScriptsMightLeaveIt(strikeOff);
    for (Journey journey : blocked) {
      Place at = journey.to;
      findings.add(
          false,
          journey.origin,
          arena.area(),
          Point.nearest(at.x(), at.y(), at.z()),
          journey.cause);
    }
  }

  private boolean hasWay(Journey journey, Layouts layouts, Map<String, Wayfinder> finders) {
    VehicleType vehicle = journey.vehicle;
    UnitClass walker = journey.walker;
    Gait gait =
        new Gait(
            (vehicle == null ? Unit.RADIUS : vehicle.radius()) * Terrain.BOX_SHARE,
            vehicle == null ? Unit.HEIGHT : vehicle.height(),
            Measures.STEP_HEIGHT);
    Agility agility =
        new Agility(
            vehicle == null ? walker.jumpHeight() : vehicle.jumpHeight(),
            vehicle == null ? walker.speed() : vehicle.speed(),
            arena.content().balance.gravity);
    Wayfinder finder =
        finders.computeIfAbsent(
            vehicle == null ? "" : Ids.of(vehicle),
            unused -> new Wayfinder(layouts.terrain, gait, 0, Ration.UNLIMITED));
    finder.refresh(0);
    Body from =
        new Body(gait.radius(), gait.height())
            .moveTo(journey.from.x(), journey.from.y(), journey.from.z());
    Body to =
        new Body(gait.radius(), gait.height())
            .moveTo(journey.to.x(), journey.to.y(), journey.to.z());
    return finder.mayReach(from, to, journey.range, agility, GUN_RANGE);
  }
}
