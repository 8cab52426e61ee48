package flatshade.cli;

import flatshade.engine.check.Findings;
import flatshade.engine.script.Instruction;
import flatshade.engine.world.Origin;
import flatshade.engine.world.World;
import flatshade.engine.world.text.Reading;
import flatshade.freescape.check.FreescapeChecks;
import flatshade.stackmates.check.ArenaChecks;
import flatshade.stackmates.match.Arena;
import java.util.function.Function;

/** Gives a world to the checks of the game that it is for. */
final class WorldChecks {
  private WorldChecks() {}

  static void checkText(String file, byte[] bytes, Findings findings) {
    findings.attempt(
        () -> {
          Reading reading = new Reading(file, bytes);
          reading.mistakes().forEach(findings::error);
          World world = reading.world();
          if (world != null) {
            check(world, reading::origin, findings);
          }
        });
  }

  static void check(World world, Function<Instruction, Origin> origins, Findings findings) {
    if (world.rules().equals(Arena.RULES)) {
      ArenaChecks.run(world, origins, findings);
    } else {
      FreescapeChecks.run(world, origins, findings);
    }
  }
}
