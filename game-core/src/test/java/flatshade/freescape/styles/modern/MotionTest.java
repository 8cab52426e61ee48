package flatshade.freescape.styles.modern;

import static flatshade.freescape.styles.modern.Driver.FORWARD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import flatshade.engine.collision.Body;
import flatshade.engine.collision.CollisionSpace;
import flatshade.engine.math.Rng;
import flatshade.engine.play.Command;
import flatshade.engine.play.Setup;
import flatshade.freescape.core.Ending;
import flatshade.freescape.core.Player;
import flatshade.freescape.core.PlayerAction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class MotionTest {
  private static final String LEDGE =
      """
      box ledge at 0 1 0 size 127 3 30 colour red
      entrance top at 20 4 20 facing north
      """;
  private static final String HALL = "}\narea hall {\nentrance mat at 5 0 5\n";
  private static final String JET = "}\nstart-in-jet\narea spare {";

  @Test
  void aSectorIsCrossedInFifteenSeconds() {
    Driver driver = new Driver(Driver.yard(""), Setup.EMPTY.with("at", "20,2.5,0.5"));

    driver.holdUntil(FORWARD, 2000, () -> driver.player.z() > 126.5);

    assertThat(driver.game.ticks() / 50.0).isCloseTo(15, within(0.5));
  }

  @Test
  void goingDiagonallyIsNoFaster() {
    Driver straight = Driver.among("").hold(FORWARD, 200);
    Driver diagonal = Driver.among("").hold(Command.move(Command.FULL, Command.FULL), 200);

    assertThat(Math.hypot(diagonal.player.x() - 20.5, diagonal.player.z() - 20.5))
        .isCloseTo(straight.player.z() - 20.5, within(0.3));
    assertThat(diagonal.player.x()).isGreaterThan(40);
  }

  @Test
  void aWallTurnsThePlayerAsideAndASignOnItDoesNotSnag() {
    Driver driver =
        Driver.among(
            """
            box wall at 0 1 22 size 127 9 1 colour none
            rectangle sign at 26 1 22 size 3 3 0 colour red
            """);

    driver.face(45, 0).hold(FORWARD, 200);

    assertThat(driver.player.z()).isCloseTo(22 - Player.RADIUS, within(1e-6));
    assertThat(driver.player.x()).isGreaterThan(43);
  }

  @Test
  void stepsUpToTheClimbLimitAreClimbedAndDescended() {
    Driver driver =
        Driver.among(
            """
            box at 10 1 24 size 20 2 20 colour red
            box at 10 3 34 size 20 3 10 colour blue
            """);

    driver.hold(FORWARD, 150);
    assertThat(driver.player.feet()).isCloseTo(3, within(1e-6));
    assertThat(driver.player.z()).isBetween(33.5, 34.0);

    driver.hold(Command.move(0, -Command.FULL), 100);
    assertThat(driver.player.feet()).isCloseTo(1, within(1e-6));
    assertThat(driver.simulation.ending()).isNull();
  }

  @Test
  void aLowSteepPyramidIsAStepAndATallOneIsAWall() {
    Driver low = Driver.among("pyramid at 19.5 1 24 size 2 2 2 colour red").hold(FORWARD, 100);
    Driver tall = Driver.among("pyramid at 10 1 24 size 20 30 20 colour red").hold(FORWARD, 100);

    assertThat(low.player.z()).isGreaterThan(30);
    assertThat(tall.player.z()).isLessThan(24);
    assertThat(tall.player.feet()).isCloseTo(1, within(1e-6));
  }

  @Test
  void thePlayerPassesUnderAPyramidsRealSlope() {
    Driver driver = Driver.among("pyramid at 19 1 24 size 12 12 12 towards down colour red");

    assertThat(driver.hold(FORWARD, 150).player.z()).isGreaterThan(40);
    assertThat(driver.player.x()).isEqualTo(20.5);
  }

  @Test
  void aFatalDropHoldsThePlayerWithAWarningUntilTheyInsist() {
    Driver driver = new Driver(Driver.yard(LEDGE), Setup.EMPTY.with("entrance", "top"));

    assertThat(driver.holdUntil(FORWARD, 100, () -> driver.style().hazard() == Hazard.LONG_DROP))
        .isTrue();
    assertThat(driver.hold(FORWARD, 50).simulation.ending()).isNull();
    assertThat(driver.hold(FORWARD, 50).simulation.ending()).isEqualTo(Ending.FALL);
  }

  @Test
  void skirtingAFatalDropNeverCountsAsInsisting() {
    Driver driver = new Driver(Driver.yard(LEDGE), Setup.EMPTY.with("entrance", "top"));

    driver.face(50, 0).hold(FORWARD, 600);

    assertThat(driver.simulation.ending()).isNull();
    assertThat(driver.player.x()).isGreaterThan(90);
  }

  @Test
  void speedDoesNotCarryThePlayerOverAGap() {
    Driver driver =
        new Driver(
            Driver.yard(LEDGE + "box at 0 1 31 size 127 3 30 colour red"),
            Setup.EMPTY.with("entrance", "top"));

    assertThat(driver.hold(FORWARD, 100).player.z()).isLessThan(30.2);
  }

  @Test
  void aDoorToADeadEndWarnsFirst() {
    Driver driver =
        Driver.among(
            "rectangle at 18 1 24 size 5 4 0 colour red { on touch: goto hall at mat }\n" + HALL);

    assertThat(driver.hold(FORWARD, 50).style().hazard()).isEqualTo(Hazard.NO_WAY_BACK);
    assertThat(driver.area()).isEqualTo(1);
    assertThat(driver.hold(FORWARD, 60).area()).isEqualTo(2);
  }

  @Test
  void aDoorWinsOverThePyramidThatItIsSunkInto() {
    for (int yaw : new int[] {-20, 0, 15}) {
      Driver driver =
          Driver.among(
              """
              pyramid at 10 1 24 size 20 40 20 colour red
              rectangle at 18 1 24.05 size 5 4 0 colour blue { on touch: score 1 }
              """);

      assertThat(driver.face(yaw, 0).hold(FORWARD, 35).player.score()).isEqualTo(1);
    }
  }

  @Test
  void leavingByTheNorthEdgeFromACornerArrivesAtTheSouthEdge() {
    String back = "rectangle at 0 0 0 size 127 63 0 colour none { on touch: goto yard }";
    Driver driver =
        new Driver(
            Driver.yard(
                "rectangle at 0 0 127 size 127 63 0 colour none { on touch: goto hall }\n"
                    + HALL
                    + back),
            Setup.EMPTY.with("at", "0.5,2.5,125"));

    driver.holdUntil(FORWARD, 50, () -> driver.area() == 2);

    assertThat(driver.player.x()).isLessThan(1.5);
    assertThat(driver.player.z()).isEqualTo(1.5);
  }

  @Test
  void aTallProbeIsStoppedByALintelAndACeilingStopsItRising() {
    Driver driver = Driver.among("box at 10 3 24 size 20 9 10 colour red");

    driver.press(PlayerAction.RISE).hold(FORWARD, 60);
    assertThat(driver.player.z()).isLessThan(24);

    driver.press(PlayerAction.LOWER).hold(FORWARD, 30).press(PlayerAction.RISE);
    assertThat(driver.player.z()).isGreaterThan(25);
    assertThat(driver.player.level()).isEqualTo(2);
  }

  @Test
  void theJetFliesAlongItsPitchAndHangsInTheAir() {
    Driver driver = Driver.among(JET);

    driver.face(0, -45).hold(FORWARD, 100).hold(Command.IDLE, 100);
    assertThat(driver.player.y() - 1.5).isCloseTo(driver.player.z() - 20.5, within(1e-6));
    assertThat(driver.player.y()).isGreaterThan(12);

    driver.hold(Command.press(PlayerAction.LOWER.bit()), 200);
    assertThat(driver.player.y()).isCloseTo(1 + Player.RADIUS, within(1e-6));
  }

  @Test
  void aWallThatAppearsAgainstThePlayerStillBlocks() {
    Driver driver =
        new Driver(
            Driver.yard("box wall at 0 1 21 size 127 9 1 colour red hidden"),
            Setup.EMPTY.with("at", "20.5,2.5,20.95"));
    driver.item("wall").setVisible(true);

    assertThat(driver.hold(FORWARD, 50).player.z()).isLessThan(21);
  }

  @Property(tries = 12, seed = "1987")
  void noCommandsPutThePlayerInsideASolidOrOutsideTheArea(@ForAll int seed) {
    Driver driver =
        Driver.among(
            """
            repeat 4 turn 90 around 20 20 {
              box at 10 1 10 size 20 9 1 colour red
              pyramid at 12 1 13 size 5 2 4 colour blue
              pyramid at 17 1 12 size 4 6 4 towards down colour blue
              box at 16 1 17 size 2 1 2 colour green
              box at 22 3 15 size 3 1 3 colour green
              polygon corners 12 1 18, 15 1 20, 13 4 19 colour pink
            }
            """
                + (seed % 2 == 0 ? JET : ""));
    CollisionSpace space = new CollisionSpace(driver.simulation.state().present());
    Rng random = new Rng(seed);
    for (int burst = 0; burst < 60 && driver.simulation.ending() == null; burst++) {
      int buttons = random.below(4);
      Command command =
          new Command(
              random.below(400) - 200,
              random.below(400) - 150,
              random.below(400) - 200,
              random.below(200) - 100,
              buttons,
              0);
      for (int i = 0; i < 25; i++) {
        driver.tick(command);
        Body eye =
            new Body(0.1, 0.2)
                .moveTo(driver.player.x(), driver.player.y() - 0.1, driver.player.z());
        assertThat(space.overlap(eye)).isNull();
        assertThat(driver.player.y()).isBetween(1.0, 63.0);
      }
    }
  }
}
