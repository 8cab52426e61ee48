package flatshade.freescape.games.eclipse;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.play.Command;
import flatshade.engine.play.Setup;
import flatshade.engine.world.Sky;
import flatshade.engine.world.World;
import flatshade.engine.world.text.WorldText;
import flatshade.freescape.LoadReport;
import flatshade.freescape.Playthrough;
import flatshade.freescape.Situation;
import flatshade.freescape.core.PlayerAction;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.database.Worlds;
import flatshade.freescape.formats.LaterGames;
import flatshade.freescape.styles.classic.Picture;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No real file is to be had, so these hold the rules as they are described. */
class TotalEclipseTest {
  private static final World FIRST = Worlds.open(LaterGames.totalEclipse(false), "built");
  private static final World SEQUEL = Worlds.open(LaterGames.totalEclipse(true), "built");

  private static Playthrough yard(String contents) {
    return Situation.of("total-eclipse", contents, "");
  }

  private static Sky sky(Playthrough game) {
    return Objects.requireNonNull(Situation.inside(game).rules().sky());
  }

  private static int moonsLead(Playthrough game) {
    return sky(game).planets().get(1).facing() - sky(game).planets().get(0).facing();
  }

  private static Playthrough playOut(Playthrough game) {
    while (!game.game().ended()) {
      game.game().tick(List.of());
    }
    return game;
  }

  @Test
  void theTwoGamesAreToldApartByTheirMessagesAndSurviveDecompiling() {
    assertThat(List.of(FIRST.name(), SEQUEL.name()))
        .containsExactly("Total Eclipse", "Total Eclipse 2");
    for (World world : List.of(FIRST, SEQUEL)) {
      assertThat(world.messages().get(0)).isEqualTo("NOTE 1");
      assertThat(new LoadReport(world).faults()).isEmpty();
      assertThat(WorldText.parse("copy", WorldText.write(world))).isEqualTo(world);
    }
  }

  @Test
  void theSequelStillOpensASaveMadeWhenItWentByTheFirstGamesName() {
    String save = Playthrough.start(SEQUEL).play("forward").save().replace("Eclipse 2", "Eclipse");
    assertThat(Playthrough.load(SEQUEL, save).areaId()).isEqualTo(2);
  }

  @Test
  void aGameStartsWithTheLongestStepAndTheMiddleTurn() {
    Playthrough game = yard("").play("forward right");

    assertThat(game.position().z()).isEqualTo(64.5 + 120 / 64.0);
    assertThat(game.heading()).isEqualTo(10);
  }

  @Test
  void everyHalfMinuteCostsWaterAndCalmsTheHeart() {
    Playthrough game = yard("on shot: shield -20").play("fire wait:90");

    assertThat(List.of(game.energy(), game.shield())).containsExactly(13, 33);
    assertThat(Situation.inside(game).rules().gauges().get(1).reading()).hasToString("90 bpm");
    assertThat(game.play("wait:900").shield()).isEqualTo(50);
    assertThat(game.energy()).isZero();
    assertThat(game.ending()).isEmpty();
    assertThat(yard("on shot: energy 100").play("fire").energy()).isEqualTo(27);
    assertThat(Situation.inside(Playthrough.start(FIRST)).rules().gauges().get(0).most())
        .isEqualTo(25);
  }

  @Test
  void aRestCostsFiveSecondsAndNoWaterAndIsRefusedOutdoors() {
    Playthrough game = yard("on shot: shield -20").play("fire use*12");
    assertThat(List.of(Situation.inside(game).clock(), game.energy(), game.shield()))
        .containsExactly(3000, 16, 32);

    Playthrough desert = Playthrough.start(FIRST).play("use");
    assertThat(Situation.inside(desert).clock()).isZero();
    assertThat(desert.play("forward use").messages()).containsExactly("NOTE 7", "NOTE 8");
  }

  @Test
  void holdingTheKeyGoesOnResting() {
    Playthrough game = yard("");
    for (int tick = 0; tick < 50; tick++) {
      game.game().tick(List.of(Command.press(PlayerAction.USE.bit())));
    }
    assertThat(Situation.inside(game).clock()).isEqualTo(50 + 5 * 250);
  }

  @ParameterizedTest
  @CsvSource({"0, 35, ''", "-23, 12, ''", "-24, 11, fall", "-50, 0, heart"})
  void aFallCostsFifteenAndKillsAHeartThatIsRacing(int harm, int heart, String ending) {
    Playthrough game =
        yard(
            "box ledge at 60 1 60 size 9 9 9 colour red\non shot: shield " + harm + "; hide ledge");
    Situation.player(game).moveTo(64.5, 11.5, 64.5);

    assertThat(game.play("fire").shield()).isEqualTo(heart);
    assertThat(game.ending()).isEqualTo(ending);
  }

  @Test
  void theMoonClosesOnTheSunAndTheSkyDarkensTwiceBeforeTimeRunsOut() {
    Playthrough game = Playthrough.start(FIRST);
    int day = sky(game).bands().get(0);
    assertThat(moonsLead(game)).isEqualTo(24);
    assertThat(moonsLead(game.play("wait:3600"))).isEqualTo(12);
    assertThat(sky(game.play("wait:2699")).bands().get(0)).isEqualTo(day);
    int dusk = sky(game.play("wait:1")).bands().get(0);
    assertThat(dusk).isLessThan(day);
    assertThat(sky(game.play("wait:890")).bands().get(0)).isLessThan(dusk);
    assertThat(moonsLead(game)).isZero();
    assertThat(game.play("wait:11").ending()).isEqualTo("time");
  }

  @Test
  void aWinRacesAnHourPastTheEclipseAndALossToIt() {
    Playthrough won = playOut(Playthrough.start(FIRST).play("forward fire"));
    assertThat(won.ending()).isEqualTo("won");
    assertThat(moonsLead(won)).isEqualTo(-12);

    String ending = "eclipse; on shot: shield -50";
    Playthrough lost = Situation.of("total-eclipse", ending, "finale yard way-in");
    long sunBefore = sunPixels(lost);
    assertThat(moonsLead(playOut(lost.play("fire")))).isZero();
    assertThat(sunPixels(lost)).as("the ring that is left").isBetween(1L, sunBefore / 3);
  }

  private static long sunPixels(Playthrough game) {
    Picture picture = Situation.classic(game).picture();
    int sun = sky(game).planets().get(0).colour();
    return IntStream.range(0, picture.width() * picture.height())
        .filter(i -> picture.rgb(i % picture.width(), i / picture.width()) == sun)
        .count();
  }

  @Test
  void theSequelRunsItsScriptsOnceBeforePlayAndCountsPartsInAMessage() {
    assertThat(Playthrough.start(FIRST).play("step-").variable(2)).isZero();
    assertThat(Playthrough.start(SEQUEL).play("step-").variable(2)).isEqualTo(1);
    assertThat(Playthrough.start(SEQUEL).play("forward fire fire").messages())
        .containsExactly("1 PARTS", "2 PARTS");
  }

  @Test
  void oneRoomExchangesInkAndPaperEverySecond() {
    Playthrough game = Playthrough.start(Setup.EMPTY.with("area", "42"), FIRST);
    Simulation simulation = Situation.inside(game);
    List<Integer> own = List.of(simulation.pens().colour(2), simulation.pens().colour(3));

    game.play("wait:1");
    assertThat(List.of(simulation.pens().colour(3), simulation.pens().colour(2))).isEqualTo(own);
    game.play("wait:1");
    assertThat(simulation.pens().recolouring()).isZero();
  }
}
