package flatshade.stackmates.missions;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.NullSource;
import org.junit.jupiter.params.provider.ValueSource;

class MissionRecordTest {
  /** As players' browsers hold them. These must load for ever. */
  private static final String VERSION_1_HARD = "1,hard,none";

  private static final String VERSION_1_EASY_MEDAL = "1,easy,medal";

  @Test
  void readsVersion1() {
    assertThat(MissionRecord.read(VERSION_1_HARD)).isEqualTo(new MissionRecord(2, false));
    assertThat(MissionRecord.read(VERSION_1_EASY_MEDAL)).isEqualTo(new MissionRecord(0, true));
  }

  @Test
  void aWinKeepsTheHarderDifficultyAndAnyMedal() {
    assertThat(new MissionRecord(0, true).addTo("")).isEqualTo(VERSION_1_EASY_MEDAL);
    assertThat(new MissionRecord(0, true).addTo(VERSION_1_HARD)).isEqualTo("1,hard,medal");
    assertThat(new MissionRecord(1, false).addTo(VERSION_1_EASY_MEDAL)).isEqualTo("1,normal,medal");
  }

  @Test
  void aLaterVersionsRecordIsNeverOverwritten() {
    assertThat(new MissionRecord(2, true).addTo("2,gold,95")).isEqualTo("2,gold,95");
  }

  @ParameterizedTest
  @NullSource
  @ValueSource(strings = {"", ",", "1", "1,brutal,none", "2,hard,medal"})
  void whatCannotBeReadCountsAsNotWon(String stored) {
    assertThat(MissionRecord.read(stored).won()).isFalse();
  }
}
