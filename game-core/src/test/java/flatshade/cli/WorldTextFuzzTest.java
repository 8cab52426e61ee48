package flatshade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.cli.gltf.GltfExport;
import flatshade.engine.BadInput;
import flatshade.engine.check.Findings;
import flatshade.engine.math.Rng;
import flatshade.engine.play.Command;
import flatshade.engine.play.Game;
import flatshade.engine.play.Setup;
import flatshade.engine.world.World;
import flatshade.engine.world.text.WorldText;
import flatshade.freescape.modern.Freescape;
import flatshade.freescape.rules.Action;
import flatshade.freescape.rules.Expedition;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.arena.Arena;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * Damaged world text gives a world or a message with a line, and what loads can be written back,
 * checked, exported and played. {@code -Dfuzz.worlds=N} sets how many inputs are tried, and {@code
 * -Dfuzz.seed=N} the first.
 */
class WorldTextFuzzTest {
  private static final int INPUTS = Integer.getInteger("fuzz.worlds", 600);
  private static final int FIRST_SEED = Integer.getInteger("fuzz.seed", 0);

  /** Playing costs far more than reading, so one in this many worlds that load is played. */
  private static final int PLAY_EVERY = 10;

  private static final int TICKS = 100;

  private int loaded;
  private int played;

  static String sample(String name) throws IOException {
    try (InputStream in = WorldTextFuzzTest.class.getResourceAsStream(name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  @Test
  void damagedTextGivesAWorldOrAMessage() throws IOException {
    String sampler = sample("version-1.world");
    List<String> samples =
        List.of(
            sampler, WorldText.write(WorldText.parse("w", sampler)), sample("small-arena.world"));
    long slowest = 0;
    int slowestSeed = 0;
    for (int seed = FIRST_SEED; seed < FIRST_SEED + INPUTS; seed++) {
      byte[] bytes = new TextMutator(seed).mutate(samples);
      long start = System.nanoTime();
      try {
        tryOut(bytes, seed);
      } catch (RuntimeException | Error fault) {
        String text = new String(bytes, StandardCharsets.UTF_8);
        throw new AssertionError("Seed " + seed + " gave " + fault + "\n" + text, fault);
      }
      long took = System.nanoTime() - start;
      slowestSeed = took > slowest ? seed : slowestSeed;
      slowest = Math.max(slowest, took);
    }
    System.out.printf(
        "World text: %d inputs, %d loaded, %d played; the slowest, seed %d, took %d ms%n",
        INPUTS, loaded, played, slowestSeed, slowest / 1_000_000);
    assertThat(loaded).isBetween(INPUTS / 10, INPUTS);
  }

  private void tryOut(byte[] bytes, int seed) {
    World world;
    try {
      world = WorldText.parse("w", bytes);
    } catch (BadInput refusal) {
      assertThat(refusal).hasMessageMatching("(?s)w:[1-9][0-9]*: .+");
      return;
    }
    loaded++;
    assertThat(WorldText.parse("w", WorldText.write(world))).isEqualTo(world);
    if (seed % PLAY_EVERY == 0) {
      Findings findings = new Findings();
      WorldChecks.checkText("w", bytes, findings);
      assertThat(GltfExport.of(world, false)).startsWith("glTF".getBytes(StandardCharsets.UTF_8));
      boolean refused = !new Findings().attempt(() -> play(world, new Rng(seed)));
      assertThat(refused && findings.errors().isEmpty())
          .as("refused, yet passed by check")
          .isFalse();
    }
  }

  private void play(World world, Rng rng) {
    Game game =
        world.rules().equals(Arena.RULES)
            ? Stackmates.start(Setup.EMPTY, world)
            : Freescape.resume(Expedition.start(world, 0), rng.chance(0.5));
    for (int tick = 0; tick < TICKS; tick++) {
      Command move = Command.move(rng.below(255) - Command.FULL, rng.below(255) - Command.FULL);
      game.tick(List.of(move.pressing(1 << rng.below(Action.values().length))));
    }
    played++;
  }
}
