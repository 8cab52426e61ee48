package flatshade.stackmates;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.play.Setup;
import flatshade.engine.world.text.WorldText;
import org.junit.jupiter.api.Test;

/** Matches that look alike now, but will not play alike, have different hashes. */
class StateHashTest {
  private static String withWave(String timing) {
    String text =
        """
        flatshade 1; rules stackmates; arena harbour
        goal survive 99 "Last"
        wave 2 rivet at square %s
        area harbour { marker spot square at 8 0 8 }
        """;
    return Stackmates.start(Setup.EMPTY, WorldText.parse("wave.world", text.formatted(timing)))
        .hash();
  }

  private static String against(String bot) {
    return Stackmates.start(Setup.EMPTY.with("teams", "idle," + bot)).hash();
  }

  @Test
  void aWaveThatIsStillToComeCounts() {
    assertThat(withWave("after 30 every 9 times 2"))
        .isEqualTo(withWave("after 30 every 9 times 2"))
        .isNotEqualTo(withWave("after 31 every 9 times 2"))
        .isNotEqualTo(withWave("after 30 every 9 times 3"));
  }

  @Test
  void whatABotHasInMindCountsBeforeItMoves() {
    assertThat(against("easy")).isEqualTo(against("easy")).isNotEqualTo(against("normal"));
  }
}
