package flatshade.stackmates.check;

import flatshade.engine.check.AnimationChecks;
import flatshade.engine.check.Burial;
import flatshade.engine.check.Changes;
import flatshade.engine.check.Conventions;
import flatshade.engine.check.Findings;
import flatshade.engine.check.LogicChecks;
import flatshade.engine.check.Prospects;
import flatshade.engine.check.Refusals;
import flatshade.engine.check.RowChecks;
import flatshade.engine.check.ScriptChecks;
import flatshade.engine.check.ShapeChecks;
import flatshade.engine.play.Setup;
import flatshade.engine.script.Instruction;
import flatshade.engine.script.Opcode;
import flatshade.engine.script.Trigger;
import flatshade.engine.world.Area;
import flatshade.engine.world.Item;
import flatshade.engine.world.Origin;
import flatshade.engine.world.Row;
import flatshade.engine.world.World;
import flatshade.stackmates.Library;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.arena.Arena;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.VehicleType;
import flatshade.stackmates.missions.Mission;
import flatshade.stackmates.state.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;

/** Every check that applies to an arena or a mission. */
public final class ArenaChecks {

  private static final Conventions CONVENTIONS =
      new Conventions(
          Arena.RULES,
          List.of(Trigger.TOUCH, Trigger.TIMER, Trigger.SHOT),
          List.of(
              Opcode.ADDSCORE,
              Opcode.SWAPJET,
              Opcode.SPFX,
              Opcode.WIN,
              Opcode.LOSE,
              Opcode.LOSEWITH),
          bit -> false,
          variable -> false);

  /** Solids tried in the search for buried switches. */
  private static final int MOST_EFFORT = 5_000_000;

  private ArenaChecks() {}

  /**
   * Runs them all.
   *
   * @param show makes the view of a new match, which alone knows the props' models
   */
  public static void run(
      World world,
      Function<Instruction, Origin> origins,
      Consumer<Stackmates> show,
      Findings findings) {
    RowChecks.findUnread(world, Mission.keywords(), Mission.keywords(), findings);
    ShapeChecks.findBentShapes(world, findings);
    ShapeChecks.findBlockedEntrances(world, Unit.HEIGHT, findings);
    AnimationChecks.run(world, origins, findings);
    ScriptChecks scripts = new ScriptChecks(world, origins, findings);
    scripts.findMissing();
    scripts.findSharedIds();
    new Unheeded(world, origins, findings).run();
    findIdleScripts(world, origins, findings);

    boolean complete = Homes.findMissing(world, findings);
    World playable =
        new Refusals(findings, ArenaChecks::standIn)
            .find(world, each -> show.accept(Stackmates.start(Setup.EMPTY, Homes.completed(each))));
    if (complete && playable != null && Homes.areComplete(playable)) {
      Arena arena = Library.arenaOf(playable);
      new WalkCheck(arena).run(findings);
      new Footings(arena, findings).run();
      if (findings.errors().isEmpty()) {
        findBrokenPlay(arena, Stackmates.start(Setup.EMPTY, playable), findings);
      }
    }
  }

  /** Other rows count goals and sides, so one that is refused keeps its place. */
  private static List<Row> standIn(Row refused) {
    return switch (refused.keyword()) {
      case "goal" -> List.of(Row.of("goal", "survive", "1", ""));
      case "rival", "ally" ->
          List.of(
              Row.of(refused.keyword(), "base", refused.values().contains("off") ? "off" : "on"));
      default -> List.of();
    };
  }

  private static void findIdleScripts(
      World world, Function<Instruction, Origin> origins, Findings findings) {
    Area area = Objects.requireNonNull(world.area(world.startArea()));
    Burial burial = new Burial(area, new Changes(world));
    LogicChecks.Obstacles obstacles =
        (home, item, trigger) -> {
          Item cover =
              home.id() == area.id() && burial.effort() < MOST_EFFORT ? burial.coverOf(item) : null;
          return cover == null ? "" : "is inside " + Findings.describe(cover);
        };
    Prospects prospects = new Prospects(world, CONVENTIONS, List.of());
    if (prospects.explore(
        steps -> (home, item, trigger) -> obstacles.before(home, item, trigger).isEmpty())) {
      new LogicChecks(world, prospects, CONVENTIONS, origins, findings).run(obstacles);
    }
  }

  private static void findBrokenPlay(Arena arena, Stackmates fresh, Findings findings) {
    Journeys journeys = new Journeys(arena);
    journeys.addReturns();
    if (Mission.isMission(arena)) {
      MissionRows mission = new MissionRows(arena);
      new MissionChecks(mission, findings).run(fresh);
      if (!offersFlightOrSailing(fresh, mission)) {
        journeys.addGoals(mission);
      }
    }
    // Where ground moves, a way may be open only in stages, which no one layout shows.
    if (fresh.match().terrain.world().animations().isEmpty()) {
      journeys.run(findings);
    }
  }

  private static boolean offersFlightOrSailing(Stackmates fresh, MissionRows mission) {
    List<VehicleType> types = new ArrayList<>(fresh.match().vehicleChoices);
    for (Row arrival : mission.arrivals) {
      if (arrival.keyword().equals("vehicle")) {
        types.add(Ids.read(arrival, 0, mission.arena.content().vehicles));
      }
    }
    for (VehicleType type : types) {
      if (type.flies() > 0 || type.floats() > 0) {
        return true;
      }
    }
    return false;
  }
}
