package flatshade.web.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PadAxisTest {
  private static final int POLL_MILLIS = 12;

  private final PadAxis axis = new PadAxis();

  @Test
  void aTriggerThatReadZeroUntilPulledIsIdleAsSoonAsItIsLetGo() {
    hold(0, 60);
    assertThat(sweep(0.05, 0.5, 1)).isEqualTo(1);
    hold(1, 1);
    assertThat(sweep(0.4, -0.1, -0.6, -1)).isZero();
    assertThat(hold(-1, 60)).isZero();
    assertThat(hold(1, 30)).isEqualTo(1);
  }

  @Test
  void aTriggerThatRestsWhenFirstSeenIsIdleAtOnce() {
    axis.read(-1, 0);
    assertThat(axis.push()).isZero();
  }

  @ParameterizedTest
  @CsvSource({"-1", "1"})
  void anyAxisLeftAtAnEndFallsIdleWithinSeconds(int end) {
    hold(0, 60);
    sweep(0.05, end / 2.0);
    assertThat(hold(end, 3)).isZero();
  }

  @ParameterizedTest
  @CsvSource({"0, -1", "0, 1", "0.004, -1", "0.004, 1"})
  void aStickWorksFromItsFirstPushAndThenBothWays(double rest, int way) {
    hold(rest, 5);
    assertThat(hold(way, 1)).isEqualTo(way);
    hold(rest, 2);
    assertThat(hold(-way, 5)).isEqualTo(-way);
  }

  /** The ways are up, right, down and left. */
  @ParameterizedTest
  @CsvSource({
    "-1, 0",
    "-0.714, 01",
    "-0.429, 1",
    "-0.143, 12",
    "0.143, 2",
    "0.429, 23",
    "0.714, 3",
    "1, 03",
    "1.286, ''",
    "3.286, ''",
    "0, ''"
  })
  void aDPadOnOneAxisPointsEightWays(double position, String ways) {
    assertThat(sweep(0, 1.286, position)).isZero();
    assertThat(IntStream.range(0, 4).filter(axis::points).toArray())
        .isEqualTo(ways.chars().map(digit -> digit - '0').toArray());
  }

  private double sweep(double... positions) {
    for (double position : positions) {
      axis.read(position, POLL_MILLIS);
    }
    return axis.push();
  }

  private double hold(double position, int seconds) {
    for (int millis = 0; millis < seconds * 1000; millis += POLL_MILLIS) {
      axis.read(position, POLL_MILLIS);
    }
    return axis.push();
  }
}
