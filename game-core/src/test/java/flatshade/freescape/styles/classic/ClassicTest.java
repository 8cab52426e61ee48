package flatshade.freescape.styles.classic;

import static flatshade.freescape.Situation.classic;
import static flatshade.freescape.Situation.inside;
import static flatshade.freescape.Situation.item;
import static flatshade.freescape.Situation.player;
import static org.assertj.core.api.Assertions.assertThat;

import flatshade.RealFiles;
import flatshade.engine.play.Command;
import flatshade.engine.world.text.WorldText;
import flatshade.freescape.FreescapeGame;
import flatshade.freescape.Playthrough;
import flatshade.freescape.Situation;
import flatshade.freescape.Titles;
import flatshade.freescape.core.PlayerAction;
import flatshade.freescape.database.Worlds;
import flatshade.freescape.games.driller.Driller;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ClassicTest {
  private static FreescapeGame realTime(Playthrough game) {
    return game.game();
  }

  @Test
  void aWallStopsTheStepTenUnitsShortWithNoSliding() {
    Playthrough game =
        Situation.yard("box at 0 1 66 size 127 9 1 colour red").play("right*3 forward");
    double x = game.position().x();

    assertThat(game.position().z()).isEqualTo(66 - 10 / 64.0);
    assertThat(game.play("forward").position().x() - x).isLessThan(0.2);
  }

  @Test
  void twoCellsCanBeClimbedOrFallenButNotThree() {
    String step = "box at 0 1 66 size 127 %d 3 colour red";
    Playthrough stairs =
        Situation.yard(step.formatted(2) + "\nbox at 0 1 69 size 127 3 3 colour red");

    assertThat(player(Situation.yard(step.formatted(2)).play("forward")).feet()).isEqualTo(3);
    assertThat(Situation.yard(step.formatted(2)).play("forward*3").ending()).isEmpty();
    assertThat(player(Situation.yard(step.formatted(3)).play("forward")).feet()).isEqualTo(1);
    assertThat(stairs.play("forward*3").ending()).isEqualTo("fall");
  }

  @Test
  void aCeilingStopsTheProbeRising() {
    Playthrough game = Situation.yard("box at 60 4 60 size 9 1 9 colour red").play("rise*3");

    assertThat(player(game).level()).isEqualTo(3);
  }

  @Test
  void aDoorBeatsItsWallAndAnEdgeKeepsTheOtherCoordinate() {
    Playthrough game =
        Situation.yard(
            """
            box at 0 1 66 size 127 9 1 colour red
            rectangle at 60 1 66 size 9 9 0 colour black { on touch: goto field at way-in }
            """,
            "area field {"
                + Situation.GROUND
                + "rectangle at 0 0 127 size 127 63 0 colour none { on touch: goto yard }\n}");

    assertThat(game.play("forward").area()).isEqualTo("field");
    assertThat(game.play("forward*17").area()).isEqualTo("yard");
    assertThat(List.of(game.position().x(), game.position().z())).containsExactly(64.5, 1.5);
  }

  @Test
  void aColourlessWallStopsThePlayerButNotAShot() {
    Playthrough game =
        Situation.yard(
            """
            box at 0 1 66 size 127 9 1 colour none
            box target at 60 1 80 size 9 9 1 colour red { on shot: hide self }
            """);

    assertThat(game.play("forward*2 fire").object("target").visible()).isFalse();
    assertThat(game.position().z()).isLessThan(66);
  }

  @Test
  void eastIsOnTheRightAndTheSkyIsAbove() {
    Playthrough game = Situation.yard("sky blue\nbox at 68 1 80 size 4 9 1 colour #ff0000");
    Picture picture = classic(game).picture();
    int sky = picture.rgb(60, 5);

    assertThat(picture.rgb(150, 30)).isEqualTo(0xFF0000);
    assertThat(picture.rgb(57, 30)).isEqualTo(sky).isNotZero();
    assertThat(picture.itemAt(60, 100)).isEqualTo(item(game, "floor"));
  }

  @Test
  void theLaserShowsOnEveryColourAndStipple() {
    for (String paint : List.of("#000000", "#ffffff", "#808080", "#000000 #ffffff")) {
      Playthrough game =
          Situation.yard("colour it " + paint + "\nbox at 0 1 65 size 127 9 1 colour it");
      ClassicScreen screen = new ClassicScreen(classic(game));
      screen.refresh(false);
      int[] before = screen.colours().clone();

      realTime(game).tick(List.of(Command.press(PlayerAction.FIRE.bit())));
      screen.tick();

      assertThat(screen.refresh(false)).isTrue();
      assertThat(
              IntStream.range(0, before.length)
                  .filter(i -> Math.abs((before[i] & 0xFF) - (screen.colours()[i] & 0xFF)) > 120))
          .as(paint)
          .hasSizeGreaterThan(200);
    }
  }

  @Test
  void aHeldKeyRepeatsAboutFourTimesASecondButASizeKeyDoesNot() {
    Playthrough game = Situation.yard("on touch: increase 1");
    FreescapeGame live = realTime(game);

    for (int i = 0; i < 49; i++) {
      live.tick(List.of(Command.move(0, Command.FULL).pressing(PlayerAction.SMALLER_STEP.bit())));
    }

    assertThat(game.variable(1)).isEqualTo(5);
    assertThat(inside(game).rules().stride()).isEqualTo(100);
  }

  @Test
  void switchingStyleRoundsThePoseToTheOriginals() {
    Playthrough game = Situation.yard("");

    FreescapeGame live = FreescapeGame.resume(inside(game), false);
    player(game).moveTo(10.01, 2.52, 20);
    player(game).face(13.4, -1, 0);

    live.tick(List.of(Command.press(PlayerAction.SWITCH_STYLE.bit())));
    live.tick(List.of(Command.press(PlayerAction.SWITCH_STYLE.bit())));

    assertThat(live.style()).isInstanceOf(Classic.class);
    assertThat(
            List.of(game.position().x(), game.position().y(), game.heading(), player(game).pitch()))
        .containsExactly(10.0, 2.5, 15.0, 0.0);
  }

  @Test
  void theOriginalsOvershootAndHangAreLeftOut() {
    Playthrough game = realDriller();
    player(game).moveTo(1743 / 64.0, 2.5, 5123 / 64.0);
    player(game).face(105, 0, 0);

    assertThat(game.play("forward*3").position().x() * 64).isEqualTo(1743 + 3 * 242);
  }

  @Test
  void theBuiltInDemoGoesAsInTheOriginal() {
    byte[] snapshot = RealFiles.bytes("data/driller.sna");
    int at = 0xCF3E - 0x3FE5 + 0x373;
    Playthrough game = realDriller();
    Classic classic = classic(game);
    StringBuilder log = new StringBuilder();
    for (int pass = 0; snapshot[at] != 0; at++) {
      int times = snapshot[at] < 0 ? snapshot[at++] & 0x7F : 1;
      for (int i = 0; i < times; i++) {
        classic.press(demoKey(snapshot[at]));
        inside(game).finishScripts(classic);
        if (List.of(10, 38, 50, 345, 402, 431, 433, 455, 476).contains(++pass)) {
          log.append(describe(pass, game, demoKey(snapshot[at]) == PlayerAction.FIRE.bit()))
              .append('\n');
        }
      }
    }

    assertThat(log.toString())
        .isEqualTo(
            """
            10: area 1 at 5018 160 3697, pitch 0 yaw 170
            38: area 1 at 5949 160 5887, pitch 0 yaw 50
            50: area 1 at 5882 160 4886, pitch 0 yaw 155
            345: area 1 at 6101 160 1887, pitch 270 yaw 200, hit 28
            402: area 1 at 6101 160 1887, pitch 0 yaw 350, hit 14
            431: area 1 at 6101 160 1887, pitch 0 yaw 350, hit 24
            433: area 1 at 6101 160 1887, pitch 0 yaw 350, hit 3
            455: area 1 at 6101 160 1887, pitch 0 yaw 350, hit 23
            476: area 19 at 1632 544 4960, pitch 0 yaw 180
            """);
    assertThat(game.score()).isEqualTo(42_910);
  }

  private static String describe(int pass, Playthrough game, boolean fired) {
    int[] eye = FixedPoint.eye(player(game));
    var touched = classic(game).touched();
    return "%d: area %d at %d %d %d, pitch %d yaw %d%s"
        .formatted(
            pass,
            game.areaId(),
            eye[0],
            eye[1],
            eye[2],
            (int) player(game).pitch(),
            (int) game.heading(),
            fired && touched != null ? ", hit " + touched.id() : "");
  }

  /** The original's action codes; 23 to 26 are the movement keys while aiming. */
  private static int demoKey(int code) {
    return switch (code) {
      case 17 -> PlayerAction.LARGER_STEP.bit();
      case 18 -> PlayerAction.SMALLER_STEP.bit();
      case 22 -> PlayerAction.FIRE.bit();
      case 23 -> PlayerAction.RIGHT.bit();
      case 24 -> PlayerAction.LEFT.bit();
      case 25 -> PlayerAction.BACK.bit();
      case 26 -> PlayerAction.FORWARD.bit();
      case 30 -> PlayerAction.AIM.bit();
      case 40 -> Driller.DRILL.bit();
      case 42 -> Driller.COLLECT.bit();
      default -> code <= 13 ? PlayerAction.values()[code - 1].bit() : 0;
    };
  }

  private static Playthrough realDriller() {
    return Playthrough.start(Worlds.open(RealFiles.bytes("data/driller.sna"), "game"));
  }

  @Test
  void aSteadyScreenLeavesOutAScriptsFlash() {
    String text =
        """
        flatshade 1
        rules driller
        area room {
          pens #000000 #ffffff
          entrance at 5 1 5
          on shot: effect 1; wait 20; effect 0
        }
        """;
    Classic classic = new Classic(Titles.start(WorldText.parse("room", text), 0));
    classic.press(PlayerAction.FIRE.bit());
    ClassicScreen screen = new ClassicScreen(classic);

    screen.refresh(false);
    assertThat(screen.colours()[0]).isEqualTo(0xFFFFFF);
    screen.refresh(true);
    assertThat(screen.colours()[0]).isEqualTo(0x000000);
  }
}
