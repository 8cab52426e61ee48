package flatshade.freescape.games.driller;

import static flatshade.freescape.Situation.classic;
import static flatshade.freescape.Situation.inside;
import static flatshade.freescape.Situation.item;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import flatshade.engine.messages.Message;
import flatshade.engine.play.Command;
import flatshade.engine.world.LiveItem;
import flatshade.freescape.FreescapeGame;
import flatshade.freescape.Playthrough;
import flatshade.freescape.Situation;
import flatshade.freescape.core.Hints;
import flatshade.freescape.core.Story;
import flatshade.freescape.styles.classic.Picture;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DrillerTest {
  private static final String SECOND_SECTOR = "area far { gas 9 9 9 }\n";

  private static RigSite site(Playthrough game) {
    return ((Driller) inside(game).rules()).site();
  }

  @Test
  void ourOwnRigBlocksTheWayButNotTheView() {
    Playthrough game =
        Situation.yard(
            "gas 64 70 20; box beyond at 0 1 90 size 127 20 1 colour red", SECOND_SECTOR);
    Picture picture = classic(game.play("drill")).picture();

    assertThat(picture.drawn()).anyMatch(LiveItem::shared);
    assertThat(
            IntStream.range(0, picture.width())
                .mapToObj(x -> picture.itemAt(x, picture.height() / 2)))
        .filteredOn(item(game, "beyond")::equals)
        .hasSizeGreaterThan(picture.width() / 5);
    assertThat(game.play("forward*4").position().z()).isLessThan(70);
  }

  @Test
  void aRigTapsLessTheFartherItIsFromTheGasAndHalfIsSafe() {
    Playthrough near = Situation.yard("gas 69 75 20", SECOND_SECTOR).play("drill");
    Playthrough far = Situation.yard("gas 69 76 20", SECOND_SECTOR).play("drill");

    assertThat(near.messages()).endsWith("A pocket of 49000 cubic feet", "50% tapped");
    assertThat(near.score()).isEqualTo(24_500);
    assertThat(inside(near).rules().progress()).isEqualTo(1);
    assertThat(far.messages()).endsWith("45% tapped");
    assertThat(inside(far).rules().progress()).isZero();
  }

  @Test
  void collectingUndoesDrillingButForItsEnergy() {
    Playthrough game =
        Situation.yard("gas 64 70 20", SECOND_SECTOR).play("drill forward collect forward*4");

    assertThat(game.score()).isZero();
    assertThat(inside(game).rules().progress()).isZero();
    assertThat(game.energy()).isEqualTo(38);
    assertThat(game.position().z()).isGreaterThan(80);
  }

  @Test
  void theSiteSaysWhyARigCannotStandThere() {
    String gas = "gas 64 70 20\n";
    Playthrough crowded = Situation.yard(gas + "box beam at 69 23 75 size 1 1 1 colour red");
    Playthrough ledge =
        Situation.yard(gas + "box at 60 1 66 size 9 1 4 colour red").play("forward");

    assertThat(site(Situation.yard(gas))).isEqualTo(new RigSite(58, 1, 64, null, null));
    assertThat(site(crowded).problem()).isEqualTo(RigSite.Problem.OBSTRUCTED);
    assertThat(site(crowded).obstacle()).isEqualTo(item(crowded, "beam"));
    assertThat(site(ledge).problem()).isEqualTo(RigSite.Problem.NO_GROUND);
    assertThat(site(Situation.yard(gas).play("forward*14")).problem())
        .isEqualTo(RigSite.Problem.NEAR_EDGE);
    assertThat(site(Situation.yard("")).problem()).isEqualTo(RigSite.Problem.NOT_A_SECTOR);
    assertThat(site(Situation.yard(gas, "start-in-jet")).problem())
        .isEqualTo(RigSite.Problem.IN_JET);
    assertThat(site(Situation.yard(gas, "probe 4 9")).problem())
        .isEqualTo(RigSite.Problem.LOW_ENERGY);
    assertThat(crowded.play("drill").energy()).isEqualTo(48);
  }

  @Test
  void theLastSafeSectorWinsAndLeadsToTheEndArea() {
    Playthrough game =
        Situation.yard(
            "gas 64 70 20",
            SECOND_SECTOR
                + "sectors 1\nend-area finale\narea finale \"0 saved\" {"
                + Situation.GROUND
                + "}");
    FreescapeGame live = game.game();

    for (int i = 0; i < 100; i++) {
      live.tick(List.of(Command.press(Driller.DRILL.bit())));
    }

    assertThat(live.ended()).isTrue();
    assertThat(game.ending()).isEqualTo("won");
    assertThat(game.area()).isEqualTo("1 saved");
  }

  @Test
  void energyFallsEachMinuteAndZeroCanBeSurvivedUntilTheNext() {
    Playthrough game = Situation.yard("", "probe 2 9").play("wait:120");

    assertThat(game.energy()).isZero();
    assertThat(game.ending()).isEmpty();
    assertThat(game.play("wait:1").ending()).isEqualTo("energy");
  }

  @Test
  void timeRunsOutWhenTheClockWouldPassZero() {
    Playthrough game = Situation.yard("", "time-limit 10").play("wait:10.98");

    assertThat(game.ending()).isEmpty();
    assertThat(game.play("wait:0.02").ending()).isEqualTo("time");
  }

  @Test
  void aSensorFiresAtItsIntervalOnlyWithRangeSideAndSight() {
    String gun = "sensor at 64 3 50 every 10 colour red ";
    String wall = "\nbox at 50 1 56 size 30 9 1 colour red";

    assertThat(Situation.yard(gun + "range 20").play("wait:1").shield()).isEqualTo(45);
    assertThat(Situation.yard(gun + "range 20").play("u-turn wait:1").shield()).isEqualTo(45);
    for (String safe : List.of("range 10", "range 20 watching south", "range 20" + wall)) {
      assertThat(Situation.yard(gun + safe).play("wait:1 u-turn wait:1").shield()).isEqualTo(50);
    }
    assertThat(Situation.yard(gun + "range 20").play("wait:11").ending()).isEqualTo("shield");
  }

  @Test
  void theJetHasItsOwnEnergyAndShieldAndFliesAlongItsPitch() {
    Playthrough game = Situation.yard("on shot: swap vehicle").play("fire up*2 forward");

    assertThat(List.of(game.energy(), game.shield())).containsExactly(29, 34);
    assertThat(game.position().y()).isEqualTo(2.5 + 125 / 64.0);
    assertThat(game.play("fire").energy()).isEqualTo(48);
  }

  @Test
  void aWorldThatCallsForTheSkannerAndLacksOneGetsOurs() {
    Playthrough game =
        Situation.yard("", "on touch: require variable 31 = 2; show 248; show 249; show 250");

    assertThat(game.play("wait:60").shield()).isEqualTo(50);
    assertThat(game.play("wait:10").shield()).isLessThan(50);
  }

  @Test
  void hintsFollowThePlayersProgress() {
    Playthrough game =
        Situation.yard(
            """
            gas 64 70 20
            box wall at 60 1 70 size 9 9 1 colour red { on shot: hide self; set felled }
            hint "That wall looks weak" "Shoot the wall" visible wall
            hint "Dig" bit felled unsafe
            hint "Drill right here" bit felled unsafe
            """,
            SECOND_SECTOR + "bit felled\nhint \"Move on\" sectors 1 hidden wall in yard");

    assertThat(Hints.now(inside(game))).containsExactly("That wall looks weak", "Shoot the wall");
    assertThat(Hints.now(inside(game.play("fire")))).containsExactly("Dig", "Drill right here");
    assertThat(Hints.now(inside(game.play("drill")))).containsExactly("Move on");
  }

  @Test
  void aWorldHasItsOwnWords() {
    Playthrough game =
        Situation.yard("", "says not-a-sector \"Indoors\"\nopening \"One\"\nopening \"Two\"");

    assertThat(game.play("drill").messages()).containsExactly("Indoors");
    assertThat(Story.opening(inside(game))).map(Message::toString).containsExactly("One", "Two");
    assertThat(Story.ending(inside(game))).isEmpty();
  }

  @Test
  void aWrongRowIsRefusedWithItsLineWhenTheGameStarts() {
    for (String row : List.of("gas 1 2", "hint \"Look\" visible ghost", "hint safe", "sky 1 2 x")) {
      assertThatThrownBy(() -> Situation.yard(row)).hasMessageStartingWith("test.world:5: ");
    }
    for (String row : List.of("says hello \"Hi\"", "probe 99 1", "end-area moon")) {
      assertThatThrownBy(() -> Situation.yard("", row)).hasMessageStartingWith("test.world:7: ");
    }
  }

  @Test
  void aGameFileOpensWithItsGoalAndClosesWithTheCauseOfALoss() {
    Playthrough game = Situation.yard("gas 9 9 9\non shot: energy -99", "platform zx");

    assertThat(Story.opening(inside(game)).get(0).toString()).contains("all 1 sectors safe");
    assertThat(Story.ending(inside(game.play("fire"))).get(0).toString())
        .contains("energy ran out");
  }
}
