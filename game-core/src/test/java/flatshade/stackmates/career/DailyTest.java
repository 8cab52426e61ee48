package flatshade.stackmates.career;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import flatshade.engine.BadInput;
import flatshade.engine.play.Setup;
import flatshade.stackmates.Stackmates;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DailyTest {
  @Test
  void eachDayHasAMatchThatStartsAndNoTwoRunningShareAnArena() {
    List<Setup> days =
        LocalDate.of(2027, 12, 25)
            .datesUntil(LocalDate.of(2028, 3, 5))
            .map(date -> Daily.of(date.toString()))
            .toList();

    for (int day = 1; day < days.size(); day++) {
      assertThat(days.get(day).text("arena", "")).isNotEqualTo(days.get(day - 1).text("arena", ""));
    }
    assertThat(days.subList(0, 20))
        .extracting(setup -> Stackmates.start(setup).hash())
        .doesNotHaveDuplicates();
  }

  @Test
  void aDateGivesEveryoneTheSameMatch() {
    assertThat(Stackmates.start(Daily.of("2026-12-30")).hash())
        .isEqualTo(Stackmates.start(Daily.of("2026-12-30")).hash());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "30/12/2026",
        "2026-13-01",
        "2027-02-29",
        "2026-04-31",
        "2026-12-32",
        "2026-1-1",
        "2026-12-+1",
        "0000-01-01"
      })
  void whatIsNoDateIsRefusedWithAnExample(String date) {
    assertThatThrownBy(() -> Daily.of(date))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("such as 2026-12-30");
  }
}
