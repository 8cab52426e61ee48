package flatshade.check;

import flatshade.engine.Spelling;
import flatshade.engine.check.Findings;
import flatshade.engine.check.QuoteChecks;
import flatshade.engine.script.Instruction;
import flatshade.engine.world.Origin;
import flatshade.engine.world.World;
import flatshade.engine.world.text.read.Reading;
import flatshade.engine.world.text.syntax.Tokenizer;
import flatshade.freescape.Titles;
import flatshade.freescape.check.FreescapeChecks;
import flatshade.freescape.core.Hints;
import flatshade.freescape.core.Story;
import flatshade.stackmates.arena.Arena;
import flatshade.stackmates.check.ArenaChecks;
import flatshade.stackmates.present.MatchView;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Gives a world to the checks of the game that it is for. */
public final class WorldCheck {
  private WorldCheck() {}

  /**
   * All that is wrong with a text. In a page it may first need bundled content to be fetched.
   *
   * @param file what messages call the text
   */
  public static Findings of(String file, String text) {
    Findings findings = new Findings(file);
    Reading reading = new Reading(file, text);
    reading.mistakes().forEach(findings::error);
    World world = reading.world();
    if (world != null
        && findings.attempt(() -> insistOnRules(world.rules(), reading.rulesOrigin()))) {
      findings.attempt(() -> check(world, reading::origin, reading.rulesOrigin(), findings));
      QuoteChecks.run(file, Tokenizer.statements(text), Hints.CONDITIONS, findings);
      findings.locate(world);
    }
    return findings;
  }

  /** The same, for a world whose text is not to hand. */
  public static Findings of(World world) {
    Findings findings = new Findings(world.areas().get(0).label().origin().file());
    findings.attempt(() -> check(world, unused -> Origin.NONE, Origin.NONE, findings));
    return findings;
  }

  /** False for a commercial game, decompiled or not, which is not ours to pass on. */
  public static boolean isShareable(World world) {
    return !Story.isOriginal(world);
  }

  private static void insistOnRules(String rules, Origin origin) {
    List<String> known = new ArrayList<>(List.of(Arena.RULES));
    known.addAll(Titles.names());
    if (!known.contains(rules)) {
      throw origin.fault("there are no rules '" + rules + "'" + Spelling.advice(rules, known));
    }
  }

  private static void check(
      World world, Function<Instruction, Origin> origins, Origin rules, Findings findings) {
    if (world.rules().equals(Arena.RULES)) {
      ArenaChecks.run(world, origins, game -> new MatchView(game.match(), 1), findings);
    } else {
      FreescapeChecks.run(world, origins, rules, findings);
    }
  }
}
