package flatshade.stackmates.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import flatshade.engine.play.Command;
import flatshade.stackmates.Scenario;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.match.UnitView;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MovingTest extends InTheYard {

  @Test
  void fullSpeedAndAStopEachTakeUnderAnEighthOfASecond() {
    UnitView unit = friend(10, 10);
    yard.hold(unit, Command.move(Command.FULL, Command.FULL), 7);
    assertThat(unit.speed()).isCloseTo(Content.BUNDLED.trooper.speed(), within(1e-9));
    yard.run(7);
    assertThat(unit.speed()).isZero();
  }

  @Test
  void aStepIsWalkedUpAndACrateHighLedgeNeedsAJump() {
    yard =
        Scenario.inYard(
            "box at 12 0 8 size 2 0.5 4 colour red; box at 14 0 8 size 9 1.5 4 colour red");
    UnitView unit = friend(10, 10);
    yard.hold(unit, EAST, 90);
    assertThat(unit.y()).isCloseTo(0.5, within(1e-6));
    assertThat(unit.x()).isLessThan(14);
    yard.hold(unit, EAST.pressing(Controls.JUMP), 50);
    assertThat(unit.y()).isCloseTo(1.5, within(1e-6));
  }

  @Test
  void aRampIsRunUpAndDownWithoutLeavingTheGround() {
    yard =
        Scenario.inYard(
            "ramp at 12 0 8 size 3 1.5 4 towards east colour red; box at 15 0 8 size 9 1.5 4 colour red");
    UnitView unit = friend(10, 10);
    yard.hold(unit, EAST, 70);
    assertThat(unit.y()).isCloseTo(1.5, within(1e-6));
    assertThat(unit.x()).isGreaterThan(16);
    yard.hold(unit, Command.move(-Command.FULL, 0), 80);
    assertThat(unit.y()).isCloseTo(0, within(1e-6));
    assertThat(count(Event.Landed.class)).isZero();
  }

  @Test
  void aJumpPressedJustBeforeLandingStillHappens() {
    UnitView unit = friend(10, 10);
    yard.press(unit, Controls.JUMP);
    while (unit.vy() > 0 || unit.y() > 0.5) {
      yard.run(1);
    }
    yard.press(unit, Controls.JUMP);
    yard.run(10);
    assertThat(count(Event.Jumped.class)).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource({"3, 1", "9, 0"})
  void aJumpPressedJustAfterALedgeStillHappens(int ticksLate, int jumps) {
    yard = Scenario.inYard("box at 8 0 8 size 4 1.5 4 colour red");
    UnitView unit = friend(10, 10);
    yard.hold(unit, EAST);
    while (unit.grounded()) {
      yard.run(1);
    }
    yard.run(ticksLate);
    yard.press(unit, Controls.JUMP);
    assertThat(count(Event.Jumped.class)).isEqualTo(jumps);
  }

  @Test
  void aRunnerWhoClipsACornerSlidesRoundIt() {
    yard = Scenario.inYard("box at 12 0 10 size 2 3 4 colour red");
    UnitView clipping = friend(10, 9.9);
    UnitView headOn = friend(10, 12);
    yard.hold(headOn, EAST);
    yard.hold(clipping, EAST, 60);
    assertThat(clipping.x()).isGreaterThan(14);
    assertThat(headOn.x()).isLessThan(12);
  }

  @Test
  void aWalkerStopsAtTheWaterButAJumperFallsInAndIsFishedOut() {
    yard = Scenario.inYard("box at 70 -1 0 size 2 1 2 colour grey");
    UnitView unit = friend(47, 10);
    yard.hold(unit, EAST, 90);
    assertThat(unit.x()).isBetween(49.5, 50.1);
    assertThat(unit.grounded()).isTrue();

    yard.hold(unit, EAST.pressing(Controls.JUMP), 40);
    yard.run(60);
    assertThat(count(Event.Splashed.class)).isOne();
    assertThat(unit.y()).isCloseTo(0, within(1e-6));
    assertThat(unit.healthLost()).isEqualTo(Content.BUNDLED.balance.fallDamage);
  }

  @Test
  void aBaseCannotBeWalkedThrough() {
    UnitView unit = yard.addUnit(US, "zip", -5, -10);
    yard.hold(unit, EAST, 120);
    assertThat(unit.x()).isLessThan(-1.5);
  }

  @Test
  void aFloorSwitchOpensAGateForAWhileAndItDoesNotShutAnyoneIn() {
    yard =
        Scenario.inYard(
            """
            box gate at 14 0 5 size 2 3 10 colour red
            rectangle at 11 0 9 size 1 0 2 colour yellow { on touch: hide gate; wait 100; show gate }
            """);
    UnitView unit = friend(10, 10);
    yard.hold(unit, EAST);
    while (unit.x() < 14.5) {
      yard.run(1);
      assertThat(yard.ticks()).isLessThan(100);
    }
    yard.hold(unit, Command.IDLE, 150);
    assertThat(count(Event.ArenaChanged.class)).isEqualTo(2);
    assertThat(Math.abs(unit.x() - 15)).isGreaterThan(1);
  }

  @Test
  void whoeverStandsOnATimedBridgeFallsWhenItGoes() {
    yard = Scenario.inYard("box bridge at 8 1 8 size 4 0.25 4 colour red\non timer: toggle bridge");
    UnitView unit = friend(10, 10);
    assertThat(unit.y()).isCloseTo(1.25, within(1e-6));
    yard.run(100);
    assertThat(unit.y()).isCloseTo(0, within(1e-6));
  }

  @Test
  void aTeleporterMovesWhoeverTouchesIt() {
    yard =
        Scenario.inYard(
            """
            entrance far at 40 0 15
            rectangle at 11 0 9 size 1 0 2 colour cyan { on touch: goto yard at far }
            """);
    UnitView unit = friend(10, 10);
    yard.hold(unit, EAST, 15);
    assertThat(unit.distanceTo(40.5, 15.5)).isLessThan(1);
  }

  @Test
  void aWallThatCountsItsHitsBreaks() {
    yard =
        Scenario.inYard(
            "box at 13 0 8 size 1 3 4 colour red { on shot { increase 1; if 1 > 2 { destroy self } } }");
    UnitView gunner = gunner("stapler", 10, 10);
    UnitView behind = dummy(15, 10);
    yard.hold(gunner, gunner.aimAt(Command.press(Controls.FIRE), 15, 10), 120);
    assertThat(count(Event.ArenaChanged.class)).isOne();
    assertThat(behind.healthLost()).isPositive();
  }
}
