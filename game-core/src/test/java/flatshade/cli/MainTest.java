package flatshade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MainTest {
  @ParameterizedTest
  @ValueSource(strings = {"dance", "pad", "replay", "list --loud", "match --games many"})
  void aWrongCallExitsTwoWithAShortMessage(String call) {
    Jar result = Jar.run((Object[]) call.split(" ", -1));
    assertThat(result.exit()).isEqualTo(2);
    assertThat(result.err().lines()).hasSizeBetween(1, 2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"replay absent.txt", "inspect absent.sna", "pad @absent.txt"})
  void aMissingFileExitsOneAndIsNamed(String call) {
    Jar result = Jar.run((Object[]) call.split(" ", -1));
    assertThat(result.exit()).isEqualTo(1);
    assertThat(result.err()).contains("absent.").hasLineCount(1);
  }

  @Test
  void theHelpListsTheCommands() {
    assertThat(Jar.run("--help").out()).contains("serve", "match", "decompile");
  }
}
