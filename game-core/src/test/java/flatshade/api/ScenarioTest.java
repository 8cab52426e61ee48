package flatshade.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import flatshade.BundledWorlds;
import flatshade.engine.BadInput;
import flatshade.engine.play.Command;
import flatshade.engine.play.Setup;
import flatshade.stackmates.Scenario;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.match.LoadView;
import flatshade.stackmates.match.PadView;
import flatshade.stackmates.match.UnitView;
import flatshade.stackmates.match.VehicleView;
import flatshade.stackmates.pad.Build;
import flatshade.stackmates.pad.Recipe;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** Setting a scene, playing it and reading what came of it. */
class ScenarioTest {
  private final Scenario yard = Scenario.inYard();

  @Test
  void twoUprightCratesOpenIntoATeamMate() {
    UnitView builder = yard.addUnit(0, "rivet", -2, 0);
    PadView pad = yard.fillPad(0, 0b0001_0001);
    yard.press(builder, Controls.KICK);
    Event.Opened opened = yard.events(Event.Opened.class).get(0);
    assertThat(yard.team(0).units())
        .containsExactly(builder, (UnitView) yard.find(opened.product()));
    assertThat(opened.build().recipe()).isEqualTo(Recipe.TEAMMATE);
    assertThat(pad.slots()).isZero();
  }

  @Test
  void anArmedUnitHurtsWhomItAimsAt() {
    UnitView shooter = yard.arm(yard.addUnit(0, "rivet", 10, 10), "stapler");
    UnitView target = yard.addUnit(1, "rivet", 14, 10);
    yard.hold(shooter, shooter.aimAt(Command.press(Controls.FIRE), 14, 10), Scenario.SECOND);
    int damage = yard.events(Event.Hurt.class).stream().mapToInt(Event.Hurt::damage).sum();
    assertThat(target.healthLost()).isPositive().isEqualTo(damage);
  }

  @Test
  void aUnitLiftsACrateAndAnotherBoardsAVehicle() {
    UnitView porter = yard.addUnit(0, "rivet", 10, 10);
    LoadView crate = yard.addCrate(11, 10);
    yard.press(porter, Controls.ACT);
    assertThat(porter.carried()).isEqualTo(crate);

    VehicleView vehicle = yard.addVehicle(0, "tug", 20, 10);
    UnitView driver = yard.addUnit(0, "rivet", 18, 10);
    yard.hold(driver, Command.move(Command.FULL, 0));
    assertThat(yard.runUntil(() -> yard.action(driver).verb().equals("board"), 60)).isTrue();
    yard.press(driver, Controls.ACT);
    assertThat(vehicle.driver()).isEqualTo(driver);
  }

  @Test
  void aPlanSaysWhatToLiftAndWhatToFill() {
    PadView pad = yard.fillPad(0, 0b0000_0001);
    assertThat(pad.plan(Recipe.TEAMMATE).toFill()).containsExactly(4);
    assertThat(pad.plan(Recipe.LIGHT).finished()).isTrue();
    yard.fillPad(0, 0b0001_0001);
    assertThat(pad.plan(Recipe.LIGHT).finished()).isFalse();
    assertThat(pad.plan(Recipe.HEAVY).toFill()).containsExactly(1, 2, 3);
  }

  @Test
  void aViewFollowsItsUnitOutOfTheMatchAndBackThroughARestore() {
    UnitView unit = yard.addUnit(0, "rivet", 10, 10);
    byte[] before = yard.game().snapshot();
    yard.wear(unit, unit.health());
    yard.run(2);
    assertThat(unit.gone()).isTrue();
    assertThat(yard.find(unit.id())).isNull();

    yard.game().restore(before);
    assertThat(unit.gone()).isFalse();
    assertThat(unit.healthLost()).isZero();
  }

  @Test
  void aWrongNameOrPlaceIsRefusedWithWhatWouldDo() {
    UnitView unit = yard.addUnit(0, "rivet", 10, 10);
    assertRefused(() -> yard.addUnit(0, "rivit", 0, 5), "rivet");
    assertRefused(() -> yard.arm(unit, "stapeler"), "stapler");
    assertRefused(() -> yard.addUnit(2, "rivet", 0, 5), "0 to 1");
    assertRefused(() -> yard.addCrate(900, 0), "outside");
    assertRefused(() -> yard.addCrate(Double.NaN, 0), "outside");
    assertRefused(() -> yard.fillPad(0, 0x10), "floating");
    assertRefused(() -> yard.seated(0), "no seat");
    assertRefused(() -> Scenario.inYard().wear(unit, 1), "another game");
  }

  @Test
  void whatTheFirstReleaseLetPassHasAHelpfulWayBesideIt() {
    assertThat(Stackmates.start(Setup.EMPTY, BundledWorlds.named("harbour")).ended()).isFalse();
    assertRefused(() -> BundledWorlds.named("harbor"), "harbour");
    assertRefused(() -> Build.checked(0x10), "floating");
    assertRefused(() -> Stackmates.checked(Setup.EMPTY.with("taems", "easy,easy")), "teams");
  }

  private static void assertRefused(ThrowingCallable call, String advice) {
    assertThatThrownBy(call).isInstanceOf(BadInput.class).hasMessageContaining(advice);
  }
}
