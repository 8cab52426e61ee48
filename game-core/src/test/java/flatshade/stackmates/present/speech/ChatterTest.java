package flatshade.stackmates.present.speech;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.math.Rng;
import flatshade.engine.play.Setup;
import flatshade.engine.resources.Bundled;
import flatshade.engine.scene.Camera;
import flatshade.engine.scene.Vec3;
import flatshade.engine.scene.sound.Sound;
import flatshade.engine.scene.sound.Speaker;
import flatshade.engine.scene.sound.Tune;
import flatshade.engine.scene.sound.Voice;
import flatshade.engine.world.Row;
import flatshade.engine.world.text.WorldText;
import flatshade.stackmates.Scenario;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.content.Accent;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.UnitClass;
import flatshade.stackmates.rules.Match;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ChatterTest {
  private static final class Ear implements Speaker {
    final List<Sound> heard = new ArrayList<>();

    @Override
    public void play(Sound sound, double volume, double pan, double pitch) {
      heard.add(sound);
    }

    @Override
    public void music(Tune tune) {}
  }

  private final Ear ear = new Ear();

  private Chatter chatter(Match match, float eastOfMiddle) {
    Camera camera = new Camera().lens(30, 2).orbit(0, 60, 110);
    camera.lookAt(new Vec3().set(eastOfMiddle, 0, 0));
    Chatter chatter = new Chatter(match, ear, List.of(camera));
    chatter.learnLines(1);
    return chatter;
  }

  private List<String> saidInTwoMinutes(Stackmates game, float eastOfMiddle) {
    Chatter chatter = chatter(game.match(), eastOfMiddle);
    List<String> said = new ArrayList<>();
    for (int tick = 0; tick < 120 * Match.TICKS_PER_SECOND; tick++) {
      game.tick(List.of());
      chatter.tick();
      if (ear.heard.size() > said.size()) {
        said.add(chatter.words().toString());
      }
    }
    return said;
  }

  private static Stackmates bots() {
    return Stackmates.start(Setup.EMPTY.with("teams", "hard,hard"));
  }

  @Test
  void crewsKeepTalkingAndChangeNothing() {
    Stackmates heard = bots();
    assertThat(saidInTwoMinutes(heard, 0)).hasSizeBetween(12, 40);
    Stackmates unheard = bots();
    while (unheard.match().ticks < heard.match().ticks) {
      unheard.tick(List.of());
    }
    assertThat(heard.hash()).isEqualTo(unheard.hash());
  }

  @Test
  void nobodyOutOfViewSpeaks() {
    assertThat(saidInTwoMinutes(bots(), 500)).isEmpty();
  }

  @Test
  void everyOccasionHasLinesForAnyClassAndNoneComesTwiceRunning() {
    Remarks remarks = new Remarks(Bundled.text(Chatter.FILE), new Rng(1));
    for (Occasion occasion : Occasion.ALL) {
      String last = "";
      for (int i = 0; i < 20; i++) {
        String line = remarks.deal(occasion, "from-a-mod", "").text();
        assertThat(line).isNotEqualTo(last);
        last = line;
      }
    }
  }

  @Test
  void everyLineBelongsToSomeoneAndIsShort() {
    List<String> speakers = new ArrayList<>(List.of("anyone"));
    speakers.addAll(Ids.all(Content.BUNDLED.classes));
    speakers.addAll(Ids.all(Content.BUNDLED.rivals));
    assertThat(Row.all(WorldText.parse("remarks", Bundled.text(Chatter.FILE)).rows(), "lines"))
        .isNotEmpty()
        .allSatisfy(
            row -> {
              assertThat(row.text(1)).isIn(speakers);
              assertThat(row.values()).allMatch(line -> line.length() <= 32);
            });
  }

  @Test
  void everyClassAndRivalHasAVoiceOfItsOwnWhichAWorldCanChange() {
    Content content = Scenario.inYard("change class zip pitch 100").game().match().content;
    assertThat(Ids.find("zip", content.classes).accent().pitch()).isEqualTo(100);
    assertThat(
            Stream.concat(
                content.classes.stream().map(UnitClass::accent),
                content.rivals.stream().map(rival -> rival.accent)))
        .hasSize(14)
        .extracting(accent -> Gibberish.of("Tea?", accent))
        .doesNotHaveDuplicates();
  }

  @Test
  void aQuestionEndsRisingAndAStatementFalling() {
    Accent accent = Content.BUNDLED.trooper.accent();
    Voice asked = Gibberish.of("No?", accent).voices().get(0);
    Voice told = Gibberish.of("No.", accent).voices().get(0);
    assertThat(asked.toHertz()).isGreaterThan(asked.fromHertz());
    assertThat(told.toHertz()).isLessThan(told.fromHertz());
  }
}
