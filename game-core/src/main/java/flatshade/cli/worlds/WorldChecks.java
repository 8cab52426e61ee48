package flatshade.cli.worlds;

import flatshade.engine.Spelling;
import flatshade.engine.check.Findings;
import flatshade.engine.play.Setup;
import flatshade.engine.script.Instruction;
import flatshade.engine.world.Origin;
import flatshade.engine.world.World;
import flatshade.engine.world.text.read.Reading;
import flatshade.freescape.Titles;
import flatshade.freescape.check.FreescapeChecks;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.arena.Arena;
import flatshade.stackmates.check.ArenaChecks;
import flatshade.stackmates.present.MatchView;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Gives a world to the checks of the game that it is for. */
public final class WorldChecks {
  private WorldChecks() {}

  public static void checkText(String file, byte[] bytes, Findings findings) {
    findings.attempt(
        () -> {
          Reading reading = new Reading(file, bytes);
          reading.mistakes().forEach(findings::error);
          World world = reading.world();
          if (world != null) {
            insistOnRules(world.rules(), reading.rulesOrigin());
            check(world, reading::origin, findings);
          }
        });
  }

  private static void insistOnRules(String rules, Origin origin) {
    List<String> known = new ArrayList<>(List.of(Arena.RULES));
    known.addAll(Titles.names());
    if (!known.contains(rules)) {
      throw origin.fault("there are no rules '" + rules + "'" + Spelling.advice(rules, known));
    }
  }

  public static void check(World world, Function<Instruction, Origin> origins, Findings findings) {
    if (world.rules().equals(Arena.RULES)) {
      ArenaChecks.run(world, origins, findings);
      // Only the view knows the themes and the props' models.
      findings.attempt(() -> new MatchView(Stackmates.start(Setup.EMPTY, world).match(), 1));
    } else {
      FreescapeChecks.run(world, origins, findings);
    }
  }
}
