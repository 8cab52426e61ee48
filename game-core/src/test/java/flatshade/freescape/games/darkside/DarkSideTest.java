package flatshade.freescape.games.darkside;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import flatshade.engine.play.Command;
import flatshade.engine.play.Setup;
import flatshade.engine.world.World;
import flatshade.engine.world.text.WorldText;
import flatshade.freescape.FreescapeGame;
import flatshade.freescape.LoadReport;
import flatshade.freescape.Playthrough;
import flatshade.freescape.Situation;
import flatshade.freescape.core.PlayerAction;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.core.Story;
import flatshade.freescape.database.Worlds;
import flatshade.freescape.formats.Databases;
import flatshade.freescape.formats.LaterGames;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No real file is to be had, so these hold the rules as they are described. */
class DarkSideTest {
  private static final World WORLD = Worlds.open(LaterGames.darkSide(), "built");

  private static Playthrough shoot(Playthrough game, int area, int tower) {
    Situation.inside(game).travel().jumpTo(area, 10 + tower);
    return game.play("fire");
  }

  private static Playthrough yard(String contents, String rest) {
    return Situation.of("dark-side", contents, rest);
  }

  private static void tick(FreescapeGame game, int buttons, int ticks) {
    for (int i = 0; i < ticks; i++) {
      game.tick(List.of(Command.press(buttons)));
    }
  }

  private static int scoreOfLastScene(Playthrough game) {
    int before = game.score();
    while (!game.game().ended()) {
      tick(game.game(), 0, 1);
    }
    assertThat(game.areaId()).isEqualTo(1);
    assertThat(game.heading()).isEqualTo(45);
    return game.score() - before;
  }

  @Test
  void theFileGivesTheClockTheGunAndTheMessagesAndSurvivesDecompiling() {
    Playthrough game = Playthrough.start(WORLD);
    Simulation simulation = Situation.inside(game);

    assertThat(List.of(game.energy(), game.shield(), simulation.secondsLeft()))
        .containsExactly(11, 15, 750);
    assertThat(game.object("248").visible()).isFalse();
    assertThat(game.play("use use").messages()).containsExactly("NOTE 12", "NOTE 13");
    assertThat(Story.opening(simulation).toString()).contains("all 25", "never been tried");
    assertThat(new LoadReport(WORLD).faults()).isEmpty();
    assertThat(WorldText.parse("copy", WorldText.write(WORLD))).isEqualTo(WORLD);
  }

  @Test
  void aFileWithFewerTowersSaysSo() {
    assertThat(new LoadReport(Worlds.open(Databases.darkSide(), "built")).faults())
        .singleElement()
        .hasToString("24 of its 25 towers were not found.");
  }

  @Test
  void aTowerThatTwoOthersFeedGrowsBackUntilOneIsDown() {
    Playthrough game = shoot(Playthrough.start(WORLD), 4, 0);
    assertThat(game.messages()).containsExactly("NOTE 2");
    assertThat(game.objects())
        .filteredOn(part -> part.id() / 4 == 56)
        .hasSize(4)
        .allMatch(part -> part.visible());

    game = Playthrough.load(WORLD, shoot(game, 1, 0).save());
    assertThat(shoot(game, 4, 0).messages()).containsExactly("NOTE 3");
    assertThat(game.score()).isEqualTo(17_500 + 2 * 52_750);
    assertThat(Situation.inside(game).rules().gauges().get(2).reading()).hasToString("92%");
  }

  @Test
  void theWholeNetworkCanBeTakenApartFromItsEndsWhichWins() {
    Playthrough game = Playthrough.start(WORLD);
    for (int round = 0; round < 25 && game.ending().isEmpty(); round++) {
      LaterGames.TOWERS.forEach(
          (area, towers) -> {
            for (int tower = 0; tower < towers; tower++) {
              shoot(game, area, tower);
            }
          });
    }

    assertThat(game.ending()).isEqualTo("won");
    assertThat(game.score()).isEqualTo(11 * 17_500 + 25 * 52_750);
    assertThat(scoreOfLastScene(game)).isEqualTo(7);
  }

  @Test
  void runningOutOfTimePlaysTheOtherScene() {
    Playthrough game = Playthrough.start(WORLD).play("wait:751");

    assertThat(game.ending()).isEqualTo("time");
    assertThat(scoreOfLastScene(game)).isEqualTo(3);
  }

  @Test
  void theJetPackBurnsAUnitInSixSecondsOfFlightAndCutsOutAtNone() {
    Playthrough game = yard("", "tanks 2 15").play("use wait:4 use wait:60 use wait:2");
    assertThat(game.energy()).isEqualTo(1);

    game.play("wait:6 use");
    assertThat(game.energy()).isZero();
    assertThat(Situation.player(game).flying()).isFalse();
    assertThat(game.messages()).endsWith("No fuel to fly", "No fuel to fly");
    assertThat(game.ending()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "modern, 2.5, ''",
    "classic, 2.5, ''",
    "modern, 1.3, ''",
    "classic, 1.5, ''",
    "modern, 4.2, ''",
    "modern, 20, fall",
    "classic, 20, fall"
  })
  void switchingItOffDropsThePlayerToTheirFeet(String style, double eye, String ending) {
    World world = Situation.world("dark-side", "area yard {" + Situation.GROUND + "}");
    FreescapeGame game = FreescapeGame.start(Setup.EMPTY.with("style", style), world);
    tick(game, PlayerAction.USE.bit(), 1);
    game.simulation().player().moveTo(64.5, eye, 64.5);
    tick(game, 0, 1);
    tick(game, PlayerAction.USE.bit(), 1);

    assertThat(game.simulation().player().feet()).isCloseTo(1, within(1e-6));
    assertThat(String.valueOf(game.simulation().ending()))
        .isEqualTo(ending.isEmpty() ? "null" : ending);
  }

  @ParameterizedTest
  @CsvSource({"shield -15, shield", "energy -12, fuel", "energy -11, ''", "show slab, crushed"})
  void theOtherWaysToLose(String instruction, String ending) {
    String slab = "box slab at 60 1 60 size 9 9 9 colour red hidden\n";
    assertThat(yard(slab + "on shot: " + instruction, "").play("fire").ending()).isEqualTo(ending);
  }

  @ParameterizedTest
  @CsvSource({
    "0 0 0 size 0 63 127, 1.5, 70.5, 90",
    "127 0 0 size 0 63 127, 125.5, 70.5, 270",
    "0 0 127 size 127 63 0, 70.5, 125.5, 180",
    "0 0 0 size 127 63 0, 70.5, 1.5, 0"
  })
  void aPoleIsEnteredByTheEdgeThatLeadsBack(String edge, double x, double z, double heading) {
    Playthrough game =
        yard(
            "rectangle at 0 0 127 size 127 63 0 colour none { on touch: goto top }",
            "area top { pole\n rectangle at " + edge + " colour none { on touch: goto yard } }");
    Situation.player(game).moveTo(70.5, 2.5, 126.5);

    assertThat(game.play("forward").position()).isEqualTo(new Playthrough.Position(x, 2.5, z));
    assertThat(game.heading()).isEqualTo(heading);
  }

  @ParameterizedTest
  @ValueSource(strings = {"tower 1", "tower 0 yard 2", "tower 0 nowhere 0", "tower 0; tower 0"})
  void aTowerThatIsNotThereIsRefusedWithItsLine(String row) {
    assertThatThrownBy(() -> yard("box id 225 at 1 1 1 size 1 1 1 colour red\n" + row, ""))
        .hasMessageContaining("test.world:6: tower");
  }
}
