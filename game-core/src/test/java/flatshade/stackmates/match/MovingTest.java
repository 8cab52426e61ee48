package flatshade.stackmates.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import flatshade.engine.play.Command;
import flatshade.stackmates.tables.Balance;
import flatshade.stackmates.tables.UnitClass;
import flatshade.stackmates.tables.Weapon;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MovingTest {
  private static final Command EAST = Command.move(Command.FULL, 0);

  @Test
  void fullSpeedAndAStopEachTakeUnderAnEighthOfASecond() {
    Scenario yard = new Scenario();
    Unit unit = yard.friend(10, 10);
    yard.hold(unit, Command.move(Command.FULL, Command.FULL), 7);
    assertThat(unit.speed()).isCloseTo(UnitClass.RIVET.speed(), within(1e-9));
    yard.run(7);
    assertThat(unit.speed()).isZero();
  }

  @Test
  void aStepIsWalkedUpAndACrateHighLedgeNeedsAJump() {
    Scenario yard =
        new Scenario(
            "box at 12 0 8 size 2 0.5 4 colour red; box at 14 0 8 size 9 1.5 4 colour red");
    Unit unit = yard.friend(10, 10);
    yard.hold(unit, EAST, 90);
    assertThat(unit.y()).isCloseTo(0.5, within(1e-6));
    assertThat(unit.x()).isLessThan(14);
    yard.hold(unit, EAST.pressing(Controls.JUMP), 50);
    assertThat(unit.y()).isCloseTo(1.5, within(1e-6));
  }

  @Test
  void aRampIsRunUpAndDownWithoutLeavingTheGround() {
    Scenario yard =
        new Scenario(
            "ramp at 12 0 8 size 3 1.5 4 towards east colour red; box at 15 0 8 size 9 1.5 4 colour red");
    Unit unit = yard.friend(10, 10);
    yard.hold(unit, EAST, 70);
    assertThat(unit.y()).isCloseTo(1.5, within(1e-6));
    assertThat(unit.x()).isGreaterThan(16);
    yard.hold(unit, Command.move(-Command.FULL, 0), 80);
    assertThat(unit.y()).isCloseTo(0, within(1e-6));
    assertThat(yard.happened).doesNotContain(Event.Kind.LANDED);
  }

  @Test
  void aJumpPressedJustBeforeLandingStillHappens() {
    Scenario yard = new Scenario();
    Unit unit = yard.friend(10, 10);
    yard.press(unit, Controls.JUMP);
    while (unit.vy() > 0 || unit.y() > 0.5) {
      yard.run(1);
    }
    yard.press(unit, Controls.JUMP);
    yard.run(10);
    assertThat(yard.count(Event.Kind.JUMPED)).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource({"3, 1", "9, 0"})
  void aJumpPressedJustAfterALedgeStillHappens(int ticksLate, int jumps) {
    Scenario yard = new Scenario("box at 8 0 8 size 4 1.5 4 colour red");
    Unit unit = yard.friend(10, 10);
    yard.hold(unit, EAST);
    while (unit.grounded()) {
      yard.run(1);
    }
    yard.run(ticksLate);
    yard.press(unit, Controls.JUMP);
    assertThat(yard.count(Event.Kind.JUMPED)).isEqualTo(jumps);
  }

  @Test
  void aRunnerWhoClipsACornerSlidesRoundIt() {
    Scenario yard = new Scenario("box at 12 0 10 size 2 3 4 colour red");
    Unit clipping = yard.friend(10, 9.9);
    Unit headOn = yard.friend(10, 12);
    yard.hold(headOn, EAST);
    yard.hold(clipping, EAST, 60);
    assertThat(clipping.x()).isGreaterThan(14);
    assertThat(headOn.x()).isLessThan(12);
  }

  @Test
  void aWalkerStopsAtTheWaterButAJumperFallsInAndIsFishedOut() {
    Scenario yard = new Scenario("box at 70 -1 0 size 2 1 2 colour grey");
    Unit unit = yard.friend(47, 10);
    yard.hold(unit, EAST, 90);
    assertThat(unit.x()).isBetween(49.5, 50.1);
    assertThat(unit.grounded()).isTrue();

    yard.hold(unit, EAST.pressing(Controls.JUMP), 40);
    yard.run(60);
    assertThat(yard.count(Event.Kind.SPLASHED)).isOne();
    assertThat(unit.y()).isCloseTo(0, within(1e-6));
    assertThat(Scenario.lost(unit)).isEqualTo(Balance.FALL_DAMAGE);
  }

  @Test
  void aBaseCannotBeWalkedThrough() {
    Scenario yard = new Scenario();
    Unit unit = yard.add(yard.us, UnitClass.ZIP, -5, -10);
    yard.hold(unit, EAST, 120);
    assertThat(unit.x()).isLessThan(-1.5);
  }

  @Test
  void aFloorSwitchOpensAGateForAWhileAndItDoesNotShutAnyoneIn() {
    Scenario yard =
        new Scenario(
            """
            box gate at 14 0 5 size 2 3 10 colour red
            rectangle at 11 0 9 size 1 0 2 colour yellow { on touch: hide gate; wait 100; show gate }
            """);
    Unit unit = yard.friend(10, 10);
    yard.hold(unit, EAST);
    while (unit.x() < 14.5) {
      yard.run(1);
      assertThat(yard.match.ticks()).isLessThan(100);
    }
    yard.hold(unit, Command.IDLE, 150);
    assertThat(yard.count(Event.Kind.ARENA_CHANGED)).isEqualTo(2);
    assertThat(yard.match.isInsideSolid(unit)).isFalse();
  }

  @Test
  void whoeverStandsOnATimedBridgeFallsWhenItGoes() {
    Scenario yard =
        new Scenario("box bridge at 8 1 8 size 4 0.25 4 colour red\non timer: toggle bridge");
    Unit unit = yard.friend(10, 10);
    assertThat(unit.y()).isCloseTo(1.25, within(1e-6));
    yard.run(100);
    assertThat(unit.y()).isCloseTo(0, within(1e-6));
  }

  @Test
  void aTeleporterMovesWhoeverTouchesIt() {
    Scenario yard =
        new Scenario(
            """
            entrance far at 40 0 15
            rectangle at 11 0 9 size 1 0 2 colour cyan { on touch: goto yard at far }
            """);
    Unit unit = yard.friend(10, 10);
    yard.hold(unit, EAST, 15);
    assertThat(unit.distanceTo(40.5, 15.5)).isLessThan(1);
  }

  @Test
  void aWallThatCountsItsHitsBreaks() {
    Scenario yard =
        new Scenario(
            "box at 13 0 8 size 1 3 4 colour red { on shot { increase hits; if hits > 2 { destroy self } } }");
    Unit gunner = yard.gunner(Weapon.STAPLER, 10, 10);
    Unit behind = yard.dummy(15, 10);
    yard.hold(gunner, Controls.aimAt(Command.press(Controls.FIRE), gunner, 15, 10), 120);
    assertThat(yard.count(Event.Kind.ARENA_CHANGED)).isOne();
    assertThat(Scenario.lost(behind)).isPositive();
  }
}
