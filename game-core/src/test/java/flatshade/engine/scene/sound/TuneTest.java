package flatshade.engine.scene.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import org.junit.jupiter.api.Test;

class TuneTest {
  @Test
  void notesAreRatiosToA4AndTheTrackLoops() {
    var track = new Tune.Track(Sound.of(), "A4 A5 . x | C4 A#3 Bb3");

    double[] pitches = new double[8];
    Arrays.setAll(pitches, track::pitch);

    assertThat(pitches)
        .containsExactly(
            new double[] {1, 2, 0, 1, 261.626 / 440, 233.082 / 440, 233.082 / 440, 1},
            within(1e-5));
  }

  @Test
  void aSlipInTheNotesIsNamed() {
    assertThatThrownBy(() -> new Tune.Track(Sound.of(), "C4 H4")).hasMessageEndingWith("H");
  }
}
