package flatshade.stackmates.present.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import flatshade.engine.scene.sound.Sound;
import flatshade.engine.scene.sound.Tune;
import flatshade.stackmates.content.Content;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ScoreTest {
  private static Tune read(String rows) {
    return Score.read(
        "flatshade 1\nrules stackmates\ntempo 4\nbar 2\n" + rows + "\narea tune {\n}\n");
  }

  private static List<Double> pitches(Tune.Track track) {
    return IntStream.range(0, track.length()).mapToObj(track::pitch).toList();
  }

  @Test
  void sectionsPlayInTheOrderOfTheFormAndAFigureFollowsTheChords() {
    Tune tune =
        read(
            """
        form A B C A
        section A Am G
        section B C C
        section C C
        track only layer 1
        figure A 3 "38"
        notes B "E5."
        """);
    assertThat(tune.tracks().get(0).layer()).isEqualTo(1);
    assertThat(pitches(tune.tracks().get(0)))
        .isEqualTo(pitches(new Tune.Track(Sound.of(), "C4A4 B3G4 | E5. E5. | .. | C4A4 B3G4")));
  }

  @Test
  void notesThatDoNotFillTheirSectionAreRefused() {
    assertThatThrownBy(() -> read("form A\nsection A C G\ntrack only\nnotes A \"C4.E4\""))
        .hasMessageContaining("3 steps do not go into 4");
  }

  @Test
  void everyThemeHasATuneOfItsOwnWithThreeLayers() {
    List<Tune> tunes =
        Content.everything().themes.stream()
            .map(theme -> Score.bundled(Score.file(theme.model().text())))
            .toList();
    assertThat(tunes)
        .hasSize(6)
        .extracting(tune -> pitches(tune.tracks().get(0)))
        .doesNotHaveDuplicates();
    assertThat(tunes)
        .allSatisfy(
            tune -> assertThat(tune.tracks()).extracting(Tune.Track::layer).contains(0, 1, 2));
  }
}
