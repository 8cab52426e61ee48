package flatshade.freescape.check;

import flatshade.engine.check.AnimationChecks;
import flatshade.engine.check.Findings;
import flatshade.engine.check.RowChecks;
import flatshade.engine.check.ScriptChecks;
import flatshade.engine.check.ShapeChecks;
import flatshade.engine.script.Instruction;
import flatshade.engine.world.Area;
import flatshade.engine.world.Item;
import flatshade.engine.world.Origin;
import flatshade.engine.world.Prop;
import flatshade.engine.world.Row;
import flatshade.engine.world.World;
import flatshade.freescape.LoadReport;
import flatshade.freescape.Titles;
import flatshade.freescape.core.Finale;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.core.Title;
import flatshade.freescape.games.driller.DrillerTitle;
import flatshade.freescape.games.driller.check.GasCheck;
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

  /** The player at the lowest, in cells before an area's scale. */
  private static final int LEAST_HEIGHT = 1;

  private FreescapeChecks() {}

  /** The keyword of every row that a world's rules read. */
  public static List<String> keywords(World world) {
    Title title = Titles.of(world);
    return joined(joined(WORLD_ROWS, title.worldRows()), joined(AREA_ROWS, title.areaRows()));
  }

  public static void run(World written, Function<Instruction, Origin> origins, Findings findings) {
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
    ShapeChecks.findBentShapes(written, findings);
    ShapeChecks.findBlockedEntrances(written, LEAST_HEIGHT, findings);
    AnimationChecks.run(written, origins, findings);
    findIgnored(written, findings);
    List<Simulation> started = new ArrayList<>();
    findings.attempt(() -> started.add(Titles.start(written, 0)));

    // The simulation's world has stand-ins for the rig, which scripts may name.
    World world = started.isEmpty() ? written : started.get(0).world();
    ScriptChecks scripts = new ScriptChecks(world, origins, findings);
    scripts.findMissing();
    scripts.findUnreachable(endArea(world));
    if (!started.isEmpty() && written.rules().equals(DrillerTitle.NAME)) {
      new GasCheck(written).run(findings);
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
      for (Item item : area.items()) {
        if (item instanceof Prop) {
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
