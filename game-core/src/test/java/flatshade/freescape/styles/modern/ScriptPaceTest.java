package flatshade.freescape.styles.modern;

import static flatshade.freescape.styles.modern.Driver.FORWARD;
import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.play.Command;
import flatshade.freescape.core.PlayerAction;
import org.junit.jupiter.api.Test;

/** Each script here scores a point, so the score counts how often it ran. */
class ScriptPaceTest {
  private static final String BAND =
      "rectangle at 0 1 19 size 127 0 41 colour red { on touch: score 1 }";

  @Test
  void standingStillOrLookingAroundTouchesNothing() {
    Driver driver = Driver.among(BAND).hold(Command.IDLE, 200);

    assertThat(driver.hold(Command.IDLE.aiming(100, 0), 200).player.score()).isZero();
  }

  @Test
  void aFloorAnswersOnceAStrideAtAnySpeed() {
    for (int speed : new int[] {20, 64, Command.FULL}) {
      Driver driver = Driver.among(BAND);

      driver.holdUntil(Command.move(0, speed), 5000, () -> driver.player.z() > 61);

      // The original covers these 39.5 cells in 10 of its longest steps.
      assertThat(driver.player.score()).isEqualTo(10);
    }
  }

  @Test
  void aWallThatIsPushedAnswersTwiceASecond() {
    Driver driver = Driver.among("box at 0 1 21 size 127 9 1 colour red { on touch: score 1 }");

    assertThat(driver.hold(FORWARD, 500).player.score()).isBetween(20, 21);
  }

  @Test
  void rattlingOnAndOffAPlateIsNoFaster() {
    Driver driver =
        Driver.among("rectangle at 0 1 20.6 size 127 0 9 colour red { on touch: score 1 }");

    for (int i = 0; i < 50; i++) {
      driver.hold(FORWARD, 5).hold(Command.move(0, -Command.FULL), 5);
    }

    assertThat(driver.player.score()).isBetween(1, 21);
  }

  @Test
  void aNarrowStripIsNeverSteppedOver() {
    Driver driver =
        Driver.among("rectangle at 0 1 30 size 127 0 0.25 colour red { on touch: score 1 }");

    assertThat(driver.hold(FORWARD, 100).player.score()).isEqualTo(1);
  }

  @Test
  void anAreasScriptRunsTwiceASecondOnTheMove() {
    Driver driver = Driver.among("on touch: score 1");

    assertThat(driver.hold(FORWARD, 500).player.score()).isBetween(20, 22);
  }

  @Test
  void aClickFiresOnceAndHoldingFiresTwiceASecond() {
    Driver driver = Driver.among("on shot: score 1");
    Command fire = Command.press(PlayerAction.FIRE.bit());

    assertThat(driver.hold(fire, 15).hold(Command.IDLE, 50).player.score()).isEqualTo(1);
    assertThat(driver.hold(fire, 100).player.score()).isEqualTo(5);
  }

  @Test
  void shotsPassThroughColourlessWallsAndHitLinesThatTheyNearlyMeet() {
    Driver driver =
        Driver.among(
            """
            box at 0 1 25 size 127 9 1 colour none { on shot: score 100 }
            line from 20.7 1 60 to 20.7 9 60 colour white { on shot: score 1 }
            """);

    assertThat(driver.press(PlayerAction.FIRE).player.score()).isEqualTo(1);
    assertThat(driver.face(3, 0).press(PlayerAction.FIRE).player.score()).isEqualTo(1);
  }

  @Test
  void aSensorHitsOnlyWhatItCanSee() {
    String gun = "box at 19 1 30 size 3 5 3 colour red\nsensor at 20 4 30 every 10 colour white\n";
    Driver exposed = Driver.among(gun).hold(Command.IDLE, 100);
    Driver covered =
        Driver.among(gun + "box at 15 1 25 size 10 9 1 colour blue").hold(Command.IDLE, 100);

    assertThat(exposed.player.shield()).isEqualTo(40);
    assertThat(covered.player.shield()).isEqualTo(50);
  }
}
