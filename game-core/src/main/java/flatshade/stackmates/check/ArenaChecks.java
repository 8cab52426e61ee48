package flatshade.stackmates.check;

import flatshade.engine.Spelling;
import flatshade.engine.check.AnimationChecks;
import flatshade.engine.check.Findings;
import flatshade.engine.check.RowChecks;
import flatshade.engine.check.ScriptChecks;
import flatshade.engine.check.ShapeChecks;
import flatshade.engine.play.Setup;
import flatshade.engine.script.Instruction;
import flatshade.engine.world.Area;
import flatshade.engine.world.Item;
import flatshade.engine.world.Marker;
import flatshade.engine.world.Origin;
import flatshade.engine.world.Row;
import flatshade.engine.world.World;
import flatshade.stackmates.Library;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.missions.Mission;
import flatshade.stackmates.state.Unit;
import java.util.List;
import java.util.function.Function;

/** Every check that applies to an arena or a mission. */
public final class ArenaChecks {

  private ArenaChecks() {}

  public static void run(World world, Function<Instruction, Origin> origins, Findings findings) {
    RowChecks.findUnread(world, Mission.keywords(), Mission.keywords(), findings);
    ShapeChecks.findBentShapes(world, findings);
    ShapeChecks.findBlockedEntrances(world, Unit.HEIGHT, findings);
    AnimationChecks.run(world, origins, findings);
    new ScriptChecks(world, origins, findings).findMissing();
    for (Area area : world.areas()) {
      findSpareValues(area, findings);
      if (area.id() != world.startArea() && area.id() != Area.SHARED) {
        String cause =
            "nothing leads to " + Findings.describe(area) + ": a match stays in one area";
        findings.warn(area.label().origin(), cause);
      }
    }
    if (findings.attempt(() -> Stackmates.start(Setup.EMPTY, world))) {
      new WalkCheck(Library.arenaOf(world)).run(findings);
    }
  }

  /** A misspelt part, such as {@code facng east}, arrives as more values for the marker. */
  private static void findSpareValues(Area area, Findings findings) {
    for (Item item : area.items()) {
      if (item instanceof Marker marker) {
        Row kind = marker.kind();
        int most = kind.keyword().equals("spot") ? 2 : 1;
        if (kind.values().size() > most) {
          String spare = kind.text(most);
          String advice = Spelling.advice(spare, List.of("facing", "named", "hidden"));
          findings.warn(kind.origin(), "nothing reads '" + spare + "' here" + advice);
        }
      }
    }
  }
}
