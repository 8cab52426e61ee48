package flatshade.engine.scene;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class QualityGovernorTest {
  private final QualityGovernor governor = new QualityGovernor(Quality.HIGH);

  private Quality run(int framesPerSecond, int seconds) {
    Quality quality = Quality.HIGH;
    for (int i = 0; i < framesPerSecond * seconds; i++) {
      quality = governor.afterFrame(1.0 / framesPerSecond);
    }
    return quality;
  }

  @Test
  void aDisplayCappedAtThirtyKeepsItsQuality() {
    assertThat(run(30, 60)).isEqualTo(Quality.HIGH);
  }

  @Test
  void oneLongStallChangesNothing() {
    governor.afterFrame(20);

    assertThat(run(60, 1)).isEqualTo(Quality.HIGH);
  }

  @Test
  void slowFramesCostDetailFirstAndSharpnessLast() {
    assertThat(run(20, 2)).isEqualTo(Quality.MEDIUM);
    assertThat(run(20, 60)).isEqualTo(Quality.LOW);
    assertThat(run(10, 60)).isEqualTo(Quality.LOWEST);
  }
}
