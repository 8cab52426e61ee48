package flatshade.freescape.rules.titles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import flatshade.engine.play.Command;
import flatshade.engine.world.LiveItem;
import flatshade.freescape.Scene;
import flatshade.freescape.classic.Classic;
import flatshade.freescape.classic.Picture;
import flatshade.freescape.rules.Action;
import flatshade.freescape.rules.Adventure;
import flatshade.freescape.rules.Ending;
import flatshade.freescape.rules.Hints;
import flatshade.freescape.rules.Story;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DrillerTest {
  private static final String SECOND_SECTOR = "area far { gas 9 9 9 }\n";

  private static Site site(Scene scene) {
    return ((Driller) scene.expedition.rules()).site();
  }

  @Test
  void ourOwnRigBlocksTheWayButNotTheView() {
    Scene scene =
        Scene.yard("gas 64 70 20; box beyond at 0 1 90 size 127 20 1 colour red", SECOND_SECTOR);
    Picture picture = scene.play("drill").playback.classic().picture();

    assertThat(picture.drawn()).anyMatch(LiveItem::shared);
    assertThat(
            IntStream.range(0, picture.width())
                .mapToObj(x -> picture.itemAt(x, picture.height() / 2)))
        .filteredOn(scene.item("beyond")::equals)
        .hasSizeGreaterThan(picture.width() / 5);
    assertThat(scene.play("forward*4").player.z()).isLessThan(70);
  }

  @Test
  void aRigTapsLessTheFartherItIsFromTheGasAndHalfIsSafe() {
    Scene near = Scene.yard("gas 69 75 20", SECOND_SECTOR).play("drill");
    Scene far = Scene.yard("gas 69 76 20", SECOND_SECTOR).play("drill");

    assertThat(near.said).endsWith("A pocket of 49000 cubic feet", "50% tapped");
    assertThat(near.player.score()).isEqualTo(24_500);
    assertThat(near.expedition.rules().progress()).isEqualTo(1);
    assertThat(far.said).endsWith("45% tapped");
    assertThat(far.expedition.rules().progress()).isZero();
  }

  @Test
  void collectingUndoesDrillingButForItsEnergy() {
    Scene scene = Scene.yard("gas 64 70 20", SECOND_SECTOR).play("drill forward collect forward*4");

    assertThat(scene.player.score()).isZero();
    assertThat(scene.expedition.rules().progress()).isZero();
    assertThat(scene.player.energy()).isEqualTo(38);
    assertThat(scene.player.z()).isGreaterThan(80);
  }

  @Test
  void theSiteSaysWhyARigCannotStandThere() {
    String gas = "gas 64 70 20\n";
    Scene crowded = Scene.yard(gas + "box beam at 69 23 75 size 1 1 1 colour red");
    Scene ledge = Scene.yard(gas + "box at 60 1 66 size 9 1 4 colour red").play("forward");

    assertThat(site(Scene.yard(gas))).isEqualTo(new Site(58, 1, 64, null, null));
    assertThat(site(crowded).problem()).isEqualTo(Site.Problem.OBSTRUCTED);
    assertThat(site(crowded).obstacle()).isEqualTo(crowded.item("beam"));
    assertThat(site(ledge).problem()).isEqualTo(Site.Problem.NO_GROUND);
    assertThat(site(Scene.yard(gas).play("forward*14")).problem())
        .isEqualTo(Site.Problem.NEAR_EDGE);
    assertThat(site(Scene.yard("")).problem()).isEqualTo(Site.Problem.NOT_A_SECTOR);
    assertThat(site(Scene.yard(gas, "start-in-jet")).problem()).isEqualTo(Site.Problem.IN_JET);
    assertThat(site(Scene.yard(gas, "probe 4 9")).problem()).isEqualTo(Site.Problem.LOW_ENERGY);
    assertThat(crowded.play("drill").player.energy()).isEqualTo(48);
  }

  @Test
  void theLastSafeSectorWinsAndLeadsToTheEndArea() {
    Scene scene =
        Scene.yard(
            "gas 64 70 20",
            SECOND_SECTOR
                + "sectors 1\nend-area finale\narea finale \"0 saved\" {"
                + Scene.GROUND
                + "}");
    Adventure game = new Adventure(scene.expedition, List.of(new Classic(scene.expedition)), 0);

    for (int i = 0; i < 100; i++) {
      game.tick(List.of(Command.press(Action.DRILL.bit())));
    }

    assertThat(game.ended()).isTrue();
    assertThat(scene.expedition.ending()).isEqualTo(Ending.WON);
    assertThat(scene.area()).isEqualTo("1 saved");
  }

  @Test
  void energyFallsEachMinuteAndZeroCanBeSurvivedUntilTheNext() {
    Scene scene = Scene.yard("", "probe 2 9").play("wait:120");

    assertThat(scene.player.energy()).isZero();
    assertThat(scene.expedition.ending()).isNull();
    assertThat(scene.play("wait:1").expedition.ending()).isEqualTo(Ending.ENERGY);
  }

  @Test
  void timeRunsOutWhenTheClockWouldPassZero() {
    Scene scene = Scene.yard("", "time-limit 10").play("wait:10.98");

    assertThat(scene.expedition.ending()).isNull();
    assertThat(scene.play("wait:0.02").expedition.ending()).isEqualTo(Ending.TIME);
  }

  @Test
  void aSensorFiresAtItsIntervalOnlyWithRangeSideAndSight() {
    String gun = "sensor at 64 3 50 every 10 colour red ";
    String wall = "\nbox at 50 1 56 size 30 9 1 colour red";

    assertThat(Scene.yard(gun + "range 20").play("wait:1").player.shield()).isEqualTo(45);
    assertThat(Scene.yard(gun + "range 20").play("u-turn wait:1").player.shield()).isEqualTo(45);
    for (String safe : List.of("range 10", "range 20 watching south", "range 20" + wall)) {
      assertThat(Scene.yard(gun + safe).play("wait:1 u-turn wait:1").player.shield()).isEqualTo(50);
    }
    assertThat(Scene.yard(gun + "range 20").play("wait:11").expedition.ending())
        .isEqualTo(Ending.SHIELD);
  }

  @Test
  void theJetHasItsOwnEnergyAndShieldAndFliesAlongItsPitch() {
    Scene scene = Scene.yard("on shot: swap vehicle").play("fire up*2 forward");

    assertThat(List.of(scene.player.energy(), scene.player.shield())).containsExactly(29, 34);
    assertThat(scene.player.y()).isEqualTo(2.5 + 125 / 64.0);
    assertThat(scene.play("fire").player.energy()).isEqualTo(48);
  }

  @Test
  void aWorldThatCallsForTheSkannerAndLacksOneGetsOurs() {
    Scene scene = Scene.yard("", "on touch: require variable 31 = 2; show 248; show 249; show 250");

    assertThat(scene.play("wait:60").player.shield()).isEqualTo(50);
    assertThat(scene.play("wait:10").player.shield()).isLessThan(50);
  }

  @Test
  void hintsFollowThePlayersProgress() {
    Scene scene =
        Scene.yard(
            """
            gas 64 70 20
            box wall at 60 1 70 size 9 9 1 colour red { on shot: hide self; set felled }
            hint "That wall looks weak" "Shoot the wall" visible wall
            hint "Dig" bit felled unsafe
            hint "Drill right here" bit felled unsafe
            """,
            SECOND_SECTOR + "bit felled\nhint \"Move on\" sectors 1 hidden wall in yard");

    assertThat(Hints.now(scene.expedition))
        .containsExactly("That wall looks weak", "Shoot the wall");
    assertThat(Hints.now(scene.play("fire").expedition)).containsExactly("Dig", "Drill right here");
    assertThat(Hints.now(scene.play("drill").expedition)).containsExactly("Move on");
  }

  @Test
  void aWorldHasItsOwnWords() {
    Scene scene = Scene.yard("", "says not-a-sector \"Indoors\"\nopening \"One\"\nopening \"Two\"");

    assertThat(scene.play("drill").said).containsExactly("Indoors");
    assertThat(Story.opening(scene.expedition.world())).containsExactly("One", "Two");
    assertThat(Story.ending(scene.expedition.world())).isEmpty();
  }

  @Test
  void aWrongRowIsRefusedWithItsLineWhenTheGameStarts() {
    for (String row : List.of("gas 1 2", "hint \"Look\" visible ghost", "hint safe", "sky 1 2 x")) {
      assertThatThrownBy(() -> Scene.yard(row)).hasMessageStartingWith("test.world:5: ");
    }
    for (String row : List.of("says hello \"Hi\"", "probe 99 1", "end-area moon")) {
      assertThatThrownBy(() -> Scene.yard("", row)).hasMessageStartingWith("test.world:7: ");
    }
  }
}
