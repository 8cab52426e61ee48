package flatshade.freescape.check;

import flatshade.engine.check.AnimationChecks;
import flatshade.engine.check.Findings;
import flatshade.engine.check.LogicChecks;
import flatshade.engine.check.Prospects;
import flatshade.engine.check.Refusals;
import flatshade.engine.check.RowChecks;
import flatshade.engine.check.ScriptChecks;
import flatshade.engine.check.ShapeChecks;
import flatshade.engine.script.Instruction;
import flatshade.engine.world.Area;
import flatshade.engine.world.Item;
import flatshade.engine.world.Marker;
import flatshade.engine.world.Origin;
import flatshade.engine.world.Prop;
import flatshade.engine.world.Row;
import flatshade.engine.world.World;
import flatshade.freescape.LoadReport;
import flatshade.freescape.Titles;
import flatshade.freescape.core.Finale;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.core.Story;
import flatshade.freescape.core.Title;
import flatshade.freescape.games.castle.CastleMasterTitle;
import flatshade.freescape.games.driller.DrillerTitle;
import flatshade.freescape.games.driller.check.GasCheck;
import flatshade.freescape.games.plain.PlainTitle;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Every check that applies to a Freescape world. */
public final class FreescapeChecks {
  private static final List<String> WORLD_ROWS =
      List.of(
          "climb",
          "end-area",
          "ending",
          "fall",
          "heights",
          "formerly",
          "hint",
          "lacks",
          "opening",
          "platform",
          "says",
          "step",
          "time-limit",
          "turn");
  private static final List<String> AREA_ROWS = List.of("hint", "outside-table");

  /** Those that are read once, by how many values they take. */
  private static final List<List<String>> SINGLE_ROWS =
      List.of(
          List.of("start-in-jet", "twins", "getaway", "sphinx", "throws-rocks"),
          List.of(
              "time-limit",
              "sectors",
              "recharge",
              "safe-bit",
              "climb",
              "fall",
              "step",
              "turn",
              "strength",
              "spirits",
              "visit-score",
              "key-score"),
          List.of("end-area", "finale", "probe", "jet", "heights", "tanks", "water"),
          List.of("strides"));

  /** The player at the lowest, in cells before an area's scale. */
  private static final int LEAST_HEIGHT = 1;

  private FreescapeChecks() {}

  /** The keyword of every row that a world's rules read. */
  public static List<String> keywords(World world) {
    Title title = Titles.of(world);
    return joined(joined(WORLD_ROWS, title.worldRows()), joined(AREA_ROWS, title.areaRows()));
  }

  /**
   * Runs them all.
   *
   * @param rules where the world names its rules
   */
  public static void run(
      World written, Function<Instruction, Origin> origins, Origin rules, Findings findings) {
    Title title = Titles.of(written);
    findings.attempt(
        () ->
            new LoadReport(written)
                .faults()
                .forEach(fault -> findings.warn(Origin.NONE, fault.toString())));
    RowChecks.findUnread(
        written,
        joined(WORLD_ROWS, title.worldRows()),
        joined(AREA_ROWS, title.areaRows()),
        findings);
    RowChecks.findSpare(written.rows(), SINGLE_ROWS, findings);
    ShapeChecks.findBentShapes(written, findings);
    ShapeChecks.findBlockedEntrances(written, LEAST_HEIGHT, findings);
    AnimationChecks.run(written, origins, findings);
    findIgnored(written, findings);

    World playable =
        new Refusals(findings, row -> List.of()).find(written, world -> Titles.start(world, 0));
    Simulation fresh = playable == null ? null : Titles.start(playable, 0);
    // The simulation's world has stand-ins for the rig, which scripts may name.
    new ScriptChecks(fresh == null ? written : fresh.world(), origins, findings).findMissing();
    if (fresh != null && playable != null) {
      play(fresh, origins, rules, findings);
      if (written.rules().equals(DrillerTitle.NAME)) {
        new GasCheck(playable).run(findings);
      }
    }
  }

  private static void play(
      Simulation fresh, Function<Instruction, Origin> origins, Origin rules, Findings findings) {
    World world = fresh.world();
    Rulebook rulebook = Rulebook.of(world);
    Approaches approaches = new Approaches(world, rulebook, fresh.settings());
    Prospects prospects = new Prospects(world, rulebook.conventions(), endArea(world));
    if (!prospects.explore(approaches::given)) {
      findings.warn(rules, "the world is too large to check that it can be won");
      return;
    }
    DoorChecks doors = new DoorChecks(world, rulebook, prospects, origins, findings);
    EndingChecks endings = new EndingChecks(world, rulebook, prospects, rules, findings);
    // A finished game has leftovers and tricks of its own, which nobody is going to mend.
    if (!Story.isOriginal(world)) {
      new LogicChecks(world, prospects, rulebook.conventions(), origins, findings)
          .run(approaches::obstacle);
      new ScriptChecks(world, origins, findings).findSharedIds();
      doors.findBadArrivals(fresh.settings());
      doors.findTraps(endArea(world));
    }
    doors.findUnreachableAreas();
    if (world.rules().equals(PlainTitle.NAME)) {
      endings.findIdleGaugesAndThings(origins);
    }
    // A row that was refused may be the very one that would have made the game winnable.
    if (findings.errors().isEmpty()) {
      endings.findNoWin(origins);
      endings.findInstantEnd(fresh);
    }
  }

  private static List<Integer> endArea(World world) {
    Row row = Row.first(world.rows(), "end-area");
    row = row != null ? row : Row.first(world.rows(), Finale.ROW);
    Area area = row == null || row.values().isEmpty() ? null : world.areaNamed(row.text(0));
    return area == null ? List.of() : List.of(area.id());
  }

  private static void findIgnored(World world, Findings findings) {
    for (Area area : world.areas()) {
      List<Row> pockets = Row.all(area.rows(), "gas");
      if (pockets.size() > 1) {
        findings.warn(pockets.get(1).origin(), "only a sector's first gas row is read");
      }
      if (!pockets.isEmpty() && area.id() == Area.SHARED) {
        findings.warn(pockets.get(0).origin(), "gas belongs in an area that can be entered");
      }
      for (Item item : area.items()) {
        if (item instanceof Marker marker
            && !(marker.kind().keyword().equals("spirit")
                && world.rules().equals(CastleMasterTitle.NAME))) {
          findings.warn(
              area, item, "nothing reads this marker under the " + world.rules() + " rules");
        } else if (item instanceof Prop) {
          findings.warn(item.label().origin(), "props are drawn only in Stackmates");
        }
      }
    }
  }

  private static List<String> joined(List<String> common, List<String> own) {
    List<String> all = new ArrayList<>(common);
    all.addAll(own);
    return all;
  }
}
