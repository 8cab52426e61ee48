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
  private static final String VERSION_2_NORMAL = "2,normal,none,95,new";

  private static MissionRecord win(int difficulty, boolean medal, int seconds) {
    return new MissionRecord(difficulty, medal, seconds, false);
  }

  @Test
  void readsEveryVersion() {
    assertThat(MissionRecord.read(VERSION_1_HARD)).isEqualTo(new MissionRecord(2, false, 0, true));
    assertThat(MissionRecord.read(VERSION_1_EASY_MEDAL))
        .isEqualTo(new MissionRecord(0, true, 0, true));
    assertThat(MissionRecord.read(VERSION_2_NORMAL)).isEqualTo(win(1, false, 95));
  }

  @Test
  void aWinKeepsTheHarderDifficultyAndAnyMedal() {
    assertThat(win(1, false, 95).addTo("")).isEqualTo(VERSION_2_NORMAL);
    assertThat(win(0, true, 50).addTo(VERSION_1_HARD)).isEqualTo("2,hard,medal,0,carried");
    assertThat(win(1, false, 50).addTo(VERSION_1_EASY_MEDAL))
        .isEqualTo("2,normal,medal,50,carried");
  }

  @Test
  void theBestTimeIsThatOfTheHardestDifficultyBeaten() {
    assertThat(win(1, false, 94).addTo(VERSION_2_NORMAL)).isEqualTo("2,normal,none,94,new");
    assertThat(win(1, false, 96).addTo(VERSION_2_NORMAL)).isEqualTo(VERSION_2_NORMAL);
    assertThat(win(0, false, 10).addTo(VERSION_2_NORMAL)).isEqualTo(VERSION_2_NORMAL);
    assertThat(win(2, false, 300).addTo(VERSION_2_NORMAL)).isEqualTo("2,hard,none,300,new");
    assertThat(win(2, false, 300).addTo(VERSION_1_HARD)).isEqualTo("2,hard,none,300,carried");
  }

  @Test
  void aLaterVersionsRecordIsNeverOverwritten() {
    assertThat(win(2, true, 9).addTo("3,gold,95")).isEqualTo("3,gold,95");
  }

  @ParameterizedTest
  @NullSource
  @ValueSource(strings = {"", ",", "1", "1,brutal,none", "2,hard,medal", "3,hard,medal,9,new"})
  void whatCannotBeReadCountsAsNotWon(String stored) {
    assertThat(MissionRecord.read(stored).won()).isFalse();
  }
}
