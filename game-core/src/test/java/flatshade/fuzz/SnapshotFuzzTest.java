package flatshade.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.BadInput;
import flatshade.engine.math.Rng;
import flatshade.engine.play.Game;
import flatshade.engine.play.Setup;
import flatshade.freescape.FreescapeGame;
import flatshade.stackmates.Stackmates;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A checksum refuses any accident. Here it is also put right after the damage, to reach the reader
 * behind it, which must take the whole snapshot or leave the game as it was.
 */
class SnapshotFuzzTest {
  @ParameterizedTest
  @ValueSource(strings = {"last-team", "roundup"})
  void stackmates(String mode) {
    Stackmates game =
        Stackmates.start(
            Setup.EMPTY.with("teams", "hard,normal").with("mode", mode), Samples.ARENA);
    while (game.ticks() < 900) {
      game.tick(List.of());
    }
    fuzz("snapshots of " + mode, game, game::snapshot, game::restore);
  }

  @Test
  void freescape() {
    FreescapeGame game = FreescapeGame.start(Setup.EMPTY, Samples.SAMPLER);
    RandomPlay.of(game, new Rng(1));
    fuzz("snapshots of Freescape", game, game::snapshot, game::restore);
  }

  private static void fuzz(
      String kind, Game game, Supplier<byte[]> snapshot, Consumer<byte[]> restore) {
    byte[] sound = snapshot.get();
    String hash = game.hash();
    Fuzz.run(
        kind,
        2,
        new ByteDamage(sound)::next,
        (bytes, rng) -> {
          boolean resealed = rng.chance(0.9);
          try {
            restore.accept(resealed ? withRightChecksum(bytes) : bytes);
            assertThat(resealed || game.hash().equals(hash))
                .as("only what is whole is taken")
                .isTrue();
          } catch (BadInput refusal) {
            assertThat(game.hash()).as("after a refusal").isEqualTo(hash);
            throw refusal;
          } finally {
            restore.accept(sound);
          }
        });
  }

  private static byte[] withRightChecksum(byte[] bytes) {
    int end = bytes.length - Integer.BYTES;
    int sum = 0x811C9DC5;
    for (int i = 0; i < end; i++) {
      sum = (sum ^ (bytes[i] & 0xFF)) * 0x01000193;
    }
    return end < 0 ? bytes : ByteBuffer.wrap(bytes).putInt(end, sum).array();
  }
}
