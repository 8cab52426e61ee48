package flatshade.freescape.games.castle;

import static flatshade.freescape.Situation.inside;
import static flatshade.freescape.Situation.player;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import flatshade.engine.BadInput;
import flatshade.engine.messages.Message;
import flatshade.engine.play.Command;
import flatshade.engine.play.Setup;
import flatshade.engine.world.World;
import flatshade.freescape.FreescapeGame;
import flatshade.freescape.Playthrough;
import flatshade.freescape.Situation;
import flatshade.freescape.core.Story;
import flatshade.freescape.core.panel.PanelEvent;
import flatshade.freescape.styles.modern.Driver;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The rules, in small worlds of our own. The player starts at 64.5, 64.5, facing north. */
class CastleMasterTest {
  private static final String CELLAR = "\narea cellar { " + Situation.GROUND + "}";

  private static Playthrough room(String contents) {
    return room(contents, "");
  }

  private static Playthrough room(String contents, String restOfWorld) {
    return Situation.of("castle-master", contents, restOfWorld);
  }

  private static List<String> gauges(Playthrough game) {
    return inside(game).rules().gauges().stream()
        .map(gauge -> gauge.name() + " " + gauge.reading())
        .toList();
  }

  private static String warning(Playthrough game) {
    return inside(game).warning().toString();
  }

  private static double unitsNorth(Playthrough game) {
    return (game.position().z() - 64.5) * 64;
  }

  @Test
  void aGameStartsRunningAndEachGaitHasItsStride() {
    assertThat(unitsNorth(room("").play("forward"))).isEqualTo(240);
    assertThat(unitsNorth(room("").play("walk forward"))).isEqualTo(60);
    assertThat(unitsNorth(room("").play("crawl forward"))).isEqualTo(30);
    assertThat(unitsNorth(room("").play("back"))).isEqualTo(-60);
    assertThat(room("").play("crawl").position().y()).isEqualTo(1.5);
    assertThat(room("").play("walk").variable(30)).isEqualTo(1);
  }

  @Test
  void theWordsForHeightAndStepSizeChooseGaits() {
    assertThat(unitsNorth(room("").play("lower forward"))).isEqualTo(30);
    assertThat(unitsNorth(room("").play("lower rise forward"))).isEqualTo(60);
    assertThat(unitsNorth(room("").play("step- step+ forward"))).isEqualTo(240);
  }

  @Test
  void inTheModernStyleEachGaitHasItsSpeed() {
    List<Double> distances = new ArrayList<>();
    for (Gait gait : Gait.ALL) {
      Driver driver = new Driver(inside(room("")).world(), Setup.EMPTY).press(gait.verb);
      distances.add(driver.hold(Driver.FORWARD, 50).player.z());
    }

    assertThat(distances).isSorted().doesNotHaveDuplicates();
  }

  @Test
  void aCrawlerPassesUnderWhatStopsAWalkerAndCannotStandThere() {
    String beam = "box at 60 2 66 size 9 1 3 colour red";
    Playthrough game = room(beam).play("crawl forward*5 walk");

    assertThat(game.messages()).endsWith("There is no room to stand");
    assertThat(game.play("forward*6 walk").messages()).endsWith("Walking");
    assertThat(room("box at 60 2 66 size 9 2 3 colour red").play("forward*3").position().z())
        .isLessThan(66);
  }

  @Test
  void weaknessSlowsThePlayerAndRefusesAFasterGait() {
    Playthrough game = room("on shot: shield -2").play("fire*6");

    assertThat(Gait.of(player(game))).isEqualTo(Gait.WALK);
    assertThat(game.play("run").messages()).endsWith("You have not the strength for that");
    assertThat(Gait.of(player(game.play("fire walk")))).isEqualTo(Gait.CRAWL);
    assertThat(game.position().y()).isEqualTo(1.5);
    assertThat(game.play("fire").ending()).isEqualTo("strength");
  }

  @Test
  void aWallStopsThePlayerTwentyOneUnitsOffAndALowOneIsClimbed() {
    Playthrough stopped = room("box at 60 1 66 size 9 2 3 colour red").play("forward");
    Playthrough climbed = room("box at 60 1 66 size 9 1 3 colour red").play("forward");

    assertThat(stopped.position().z() * 64).isEqualTo(66 * 64 - 21);
    assertThat(climbed.position()).isEqualTo(new Playthrough.Position(64.5, 3.5, 66 + 1 / 64.0));
  }

  @Test
  void aDoorIsMetByTheEdgeOfTheBody() {
    String wall =
        """
        box at 50 1 66 size 30 4 1 colour red
        rectangle at 65 1 66 size 2 3 0 colour blue { on touch: goto cellar at way-in }
        """;

    assertThat(room(wall, CELLAR).play("right forward").areaId()).isEqualTo(1);
    assertThat(room(wall, CELLAR).play("right*2 forward").areaId()).isEqualTo(2);
  }

  @Test
  void aHardLandingCostsFiveLevelsTheViewAndLeavesTheFloorForTheNextStep() {
    Playthrough game =
        room(
            """
            box at 10 1 10 size 3 9 3 colour red; entrance top at 11 10 11
            rectangle at 0 1 0 size 40 0 40 colour blue { on touch: set bit 12 }
            """);
    inside(game).travel().jumpTo(1, game.object("top").id());

    game.play("down forward");
    assertThat(List.of(player(game).feet(), player(game).pitch())).containsExactly(1.0, 0.0);
    assertThat(game.shield()).isEqualTo(11);
    assertThat(warning(game)).isEqualTo("That fall cost 5 strength");
    assertThat(game.bit(12)).isFalse();
    assertThat(game.play("forward").bit(12)).isTrue();
  }

  @Test
  void aFloorThatGoesDropsThePlayerAtOnceAndTheWeakDieOfIt() {
    for (int strength : List.of(16, 4)) {
      Playthrough game =
          room(
              """
              box ledge at 10 1 10 size 5 9 5 colour red; entrance top at 12 10 12
              on shot: hide ledge
              """,
              "strength " + strength);
      inside(game).travel().jumpTo(1, game.object("top").id());

      assertThat(game.play("fire").shield()).isEqualTo(strength == 16 ? 11 : 0);
      assertThat(game.ending()).isEqualTo(strength == 16 ? "" : "fall");
    }
  }

  @Test
  void theUseKeyReachesOnlyWhatIsNearAndAKeyIsCountedAndPaidForOnce() {
    Playthrough game =
        room("box at 63 1 74 size 3 3 1 colour red { on use: set 32 to 4 }", "key-score 700");

    assertThat(game.play("use").messages()).containsExactly("Too far away");
    game.play("forward*2 use*2");
    assertThat(game.bit(4)).isTrue();
    assertThat(game.score()).isEqualTo(700);
    assertThat(gauges(game)).contains("Keys 1/10");
  }

  @Test
  void theUseKeyPassesOverWhatIsLargeAndSaysWhenAThingHasNoUse() {
    Playthrough large = room("box at 62 1 66 size 6 3 1 colour red { on use: set bit 12 }");

    assertThat(large.play("use u-turn use").messages()).isEmpty();
    assertThat(large.bit(12)).isFalse();
    assertThat(room("box at 63 1 66 size 3 3 1 colour red").play("use").messages())
        .containsExactly("Nothing happens");
  }

  @Test
  void withRockTravelARockTakesThePlayerThroughADoorExceptWhereThatIsBarred() {
    String door =
        """
        rectangle at 60 1 99 size 9 9 0 colour blue { on touch: goto cellar at way-in }
        on shot: set bit 30
        """;

    assertThat(room(door, CELLAR).play("fire").areaId()).isEqualTo(1);
    assertThat(room(door, CELLAR).play("fire*2").areaId()).isEqualTo(2);
    assertThat(room(door + "no-rock-travel", CELLAR).play("fire*2").areaId()).isEqualTo(1);
  }

  @Test
  void eachAreaPaysOnceAndTheStartPaysOnTheFirstReturn() {
    Playthrough game =
        room(
            "on touch: goto cellar at way-in",
            "visit-score 10\narea cellar { " + Situation.GROUND + "on shot: goto yard at way-in }");

    assertThat(game.score()).isZero();
    assertThat(game.play("left").score()).isEqualTo(10);
    game = Playthrough.load(inside(game).world(), game.save());
    assertThat(game.play("fire").score()).isEqualTo(20);
    assertThat(game.play("left fire").score()).isEqualTo(20);
  }

  @Test
  void aSpiritDrainsStrengthUntilItIsDestroyedAndTheWarningSaysSo() {
    Playthrough game =
        room("marker spirit named ghost at 0 0 0\non shot: destroy ghost; increase 28");

    assertThat(warning(game)).startsWith("A spirit is here");
    assertThat(game.play("wait:26").shield()).isEqualTo(10);
    assertThat(warning(game)).isEqualTo("A spirit is draining your strength");
    assertThat(warning(game.play("wait:30"))).endsWith("nearly finished");
    assertThat(game.play("fire wait:20").shield()).isEqualTo(4);
    assertThat(warning(game)).startsWith("Too weak to run");
    assertThat(room("marker spirit at 0 0 0").play("wait:76").ending()).isEqualTo("strength");
  }

  @Test
  void theDoomGaugeTellsTrulyWhenTheSpiritsWillWin() {
    Playthrough game = room("on shot: increase 28", "spirits 4");

    assertThat(gauges(game)).containsExactly("Strength 16/24", "Doom in 63 min", "Keys 0/10");
    assertThat(gauges(game.play("wait:1 fire"))).contains("Doom in 106 min");
    assertThat(inside(game).rules().goal()).hasToString("1 of 4 spirits slain");
    assertThat(warning(game.play("wait:6359"))).startsWith("The spirits win in 1 min");
    assertThat(game.play("wait:1").ending()).isEqualTo("overrun");
    assertThat(gauges(room("on shot: increase 28", "spirits 1").play("fire")))
        .contains("Doom averted");
  }

  @Test
  void aBlockThatAppearsAroundThePlayerCrushesAndBitThirtyOneWins() {
    String trap = "box block at 60 1 60 size 9 1 9 colour red hidden\non shot: show block";

    assertThat(room(trap).play("fire").ending()).isEqualTo("crushed");
    assertThat(room(trap).play("forward*2 fire").ending()).isEmpty();
    assertThat(room("on shot: set bit 31").play("fire").ending()).isEqualTo("won");
  }

  @Test
  void aRiddleIsShownAsAPage() {
    Playthrough game = room("on shot: print 130", "riddle 130 \"What has keys\" \"and no locks?\"");

    assertThat(game.play("fire").messages()).containsExactly("What has keys and no locks?");
    assertThat(inside(game).panel().events())
        .filteredOn(event -> event.kind() == PanelEvent.Kind.PAGE)
        .extracting(event -> event.message().toString())
        .containsExactly("What has keys\nand no locks?");
  }

  @Test
  void thePrincessIsBitThirtyTwoAndFreesHerBrother() {
    World world = inside(room("on shot: set bit 31", "twins; platform cpc")).world();
    Playthrough princess = Playthrough.start(Setup.EMPTY.with("character", "princess"), world);

    assertThat(Playthrough.start(world).bit(32)).isFalse();
    assertThat(princess.bit(32)).isTrue();
    assertThat(Story.opening(inside(princess)).get(0).toString()).contains("twin", "ten keys");
    assertThat(Story.ending(inside(princess.play("fire"))))
        .map(Message::toString)
        .anyMatch(text -> text.contains("your brother"));
    assertThatThrownBy(() -> Playthrough.start(Setup.EMPTY.with("character", "king"), world))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("princess");
  }

  @Test
  void theClosingCardNamesDrowning() {
    Playthrough game = room("on touch: shield -128", "platform zx").play("forward");

    assertThat(Story.ending(inside(game)).get(0).toString()).startsWith("You drowned");
  }

  @Test
  void aGetawayTurnsThePlayerToFaceSouthAndDrawsBack() {
    FreescapeGame game = room("on shot: set bit 31", "getaway").play("down fire").game();
    while (!game.ended()) {
      game.tick(List.of(Command.IDLE));
    }

    assertThat(game.simulation().player().yaw()).isEqualTo(180);
    assertThat(game.simulation().player().pitch()).isZero();
    assertThat(game.simulation().player().z()).isGreaterThan(127);
  }

  @Test
  void lightningStrikesOutdoorsOnlyAtLeastEverySeventyThreeSeconds() {
    assertThat(strikes(room("sky blue").play("wait:740"))).isBetween(11L, 74L);
    assertThat(strikes(room("").play("wait:740"))).isZero();
  }

  private static long strikes(Playthrough game) {
    return inside(game).panel().events().stream()
        .filter(event -> event.kind() == PanelEvent.Kind.LIGHTNING)
        .count();
  }

  @Test
  void aSaveFromBeforeGaitsKeepsItsPaceAndScore() {
    World world = inside(room("")).world();
    String heading =
        room("").save().lines().limit(2).map(line -> line + "\n").reduce("", String::concat);
    Playthrough game =
        Playthrough.load(
            world,
            heading
                + "area 1\nlevel 2\nstep 0\nshield 9\nscore 25000\nvisited.1 1\ntravelled 0\nburied 0\n"
                + "variable.29 9\nvariable.30 1\nend\n");

    assertThat(unitsNorth(game.play("forward"))).isEqualTo(60);
    assertThat(List.of(game.shield(), game.score())).containsExactly(9, 25_000);
  }
}
