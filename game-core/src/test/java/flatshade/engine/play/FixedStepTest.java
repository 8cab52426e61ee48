package flatshade.engine.play;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FixedStepTest {
  @ParameterizedTest
  @ValueSource(ints = {4, 30, 60, 144, 165, 360})
  void aMinuteIsTheSameNumberOfTicksOnEveryDisplay(int hertz) {
    FixedStep step = new FixedStep(60);
    int ticks = 0;
    for (int frame = 0; frame < 60 * hertz; frame++) {
      ticks += step.advance(1.0 / hertz, 1);
    }
    assertThat(ticks).isBetween(3599, 3600);
  }

  @Test
  void aStallIsNotCaughtUpOn() {
    assertThat(new FixedStep(60).advance(90, 1)).isEqualTo(30);
  }

  @Test
  void whatIsLeftOfAFrameBlendsTheDrawing() {
    FixedStep step = new FixedStep(10);
    assertThat(step.advance(0.125, 2)).isEqualTo(2);
    assertThat(step.blend()).isEqualTo(0.5);
  }
}
