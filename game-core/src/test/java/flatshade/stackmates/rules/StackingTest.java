package flatshade.stackmates.rules;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import flatshade.engine.play.Command;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.Trait;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.match.BuildingView;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.match.LoadView;
import flatshade.stackmates.match.PadView;
import flatshade.stackmates.match.UnitView;
import flatshade.stackmates.match.VehicleView;
import flatshade.stackmates.pad.Build;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.pad.Slots;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StackingTest extends InTheYard {

  private final PadView pad = pad();

  /** West of the north-west column, facing it. */
  private final UnitView builder = friend(-2, 0.5);

  @Test
  void withNoAimACrateGoesToTheNearestColumnAndTheNextGoesOnTop() {
    fetch(builder);
    assertThat(yard.action(builder).verb()).isEqualTo("stack");
    assertThat(yard.action(builder).slot()).isZero();
    yard.press(builder, Controls.ACT);
    fetch(builder);
    assertThat(yard.action(builder).build()).isEqualTo(new Build(Recipe.TEAMMATE, 0b1_0001, 0));
    yard.press(builder, Controls.ACT);

    assertThat(pad.slots()).isEqualTo(0b0001_0001);
    assertThat(count(Event.Merged.class)).isOne();
  }

  @Test
  void pickMovesTheCrateFromOnTopToBeside() {
    yard.fillPad(US, 0b0001);
    fetch(builder);
    yard.press(builder, Controls.PICK);
    yard.press(builder, Controls.ACT);
    assertThat(pad.slots()).isEqualTo(0b0011);
  }

  @Test
  void aStepAlongThePadMovesTheCrateBeside() {
    yard.fillPad(US, 0b0001);
    fetch(builder);
    yard.hold(builder, Command.move(0, -Command.FULL), 8);
    yard.press(builder, Controls.ACT);
    assertThat(pad.slots()).isEqualTo(0b1001);
  }

  @Test
  void twoUprightGiveATeammateAndUseUpTheirCrates() {
    yard.fillPad(US, 0b0001_0001);
    kick(builder);
    assertThat(yard.team(US).units().size()).isEqualTo(2);
    assertThat(pad.slots()).isZero();
    assertThat(yard.crates()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"1, stapler", "9, buoy", "15, drainpipe"})
  void aKickedOutWeaponLandsInTheKickersHands(int slots, String weapon) {
    yard.arm(builder, "foghorn");
    yard.fillPad(US, slots);

    kick(builder);
    assertThat(builder.weapon()).isEqualTo(weapon);
  }

  @Test
  void oneSuperCrateMakesTheSuperVersion() {
    yard.fillPad(US, 0b0001);
    lift(builder, yard.addSuperCrate(beside(builder), builder.z()));
    yard.press(builder, Controls.ACT);
    kick(builder);
    assertThat(yard.team(US).units().get(1).isSuper()).isTrue();
    assertThat(yard.team(US).units().get(1).maxHealth()).isGreaterThan(builder.maxHealth());
  }

  @Test
  void liftingAnUncoveredCrateMergesTheRestAgain() {
    yard.fillPad(US, 0b0001_0011);
    yard.press(builder, Controls.ACT, -0.5, 0.5);
    assertThat(builder.carried()).isNotNull();
    assertThat(pad.builds()).containsExactly(new Build(Recipe.THROWN, 0b0011, 0));
  }

  @Test
  void aPlainCrateDropsWhenTheBuildUnderItOpens() {
    yard.fillPad(US, 0b0100_1111);
    kick(builder);
    assertThat(pad.slots()).isEqualTo(0b0100);
    assertThat(yard.crates()).extracting(LoadView::y).containsExactly(0.0);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3})
  void aThrownCrateSnapsWhereItsMarkerSaidAndTheNextLandsOnTop(int column) {
    UnitView thrower = friend(-5.5, 1.5);
    for (int slot : new int[] {column, column + 4}) {
      fetch(thrower);
      Command aim = thrower.aimAt(Command.IDLE, pad.slotX(slot), pad.slotZ(slot));
      yard.hold(thrower, aim, 1);
      assertThat(yard.landing(thrower).slot()).isEqualTo(slot);
      yard.press(thrower, aim.pressing(Controls.FIRE));
      yard.run(SECOND);
    }
    assertThat(pad.slots()).isEqualTo(0b1_0001 << column);
  }

  @Test
  void anUnaimedThrowRoughlyAtThePadFindsIt() {
    UnitView thrower = friend(-6.5, 2.5);
    fetch(thrower);
    yard.press(thrower, Controls.FIRE);
    yard.run(SECOND);
    assertThat(Integer.bitCount(pad.slots())).isOne();
  }

  @Test
  void aThrowElsewhereLandsByItsMarker() {
    UnitView thrower = friend(10, 10);
    LoadView crate = fetch(thrower);
    yard.hold(thrower, thrower.aimAt(Command.IDLE, 14, 13), 1);
    assertThat(yard.landing(thrower).x()).isCloseTo(14, within(0.3));
    yard.press(thrower, Controls.FIRE, 14, 13);
    yard.run(SECOND);
    assertThat(crate.distanceTo(14, 13)).isLessThan(0.4);
    assertThat(crate.state()).isEqualTo("loose");
  }

  @Test
  void theBuilderPicksAtTheBubble() {
    yard.fillPad(US, 0b1001_1001);

    yard.press(builder, Controls.PICK);
    kick(builder);
    assertThat(yard.team(US).units().get(1).unitClass()).isEqualTo("patch");
  }

  @Test
  void theWholeCubeGivesTheChosenVehicle() {
    yard.fillPad(US, Slots.FULL);
    yard.press(
        builder,
        Command.press(Controls.PICK)
            .choosing(
                Controls.pickVehicle(
                    Ids.all(Content.BUNDLED.buildableVehicles).indexOf("gantry"))));
    kick(builder);
    assertThat(yard.vehicles()).extracting(VehicleView::type).containsExactly("gantry");
  }

  @Test
  void onAFullTeamATrooperStaysInItsCrateAndASpecialistUpgrades() {
    yard.setSizeLimit(US, 1);
    yard.fillPad(US, 0b0001_0001);
    kick(builder);
    assertThat(yard.events(Event.Refused.class).get(0).reason()).hasToString("Team is full");
    assertThat(count(Event.Refused.class)).isPositive();

    yard.fillPad(US, 0b1000_1000);
    kick(builder);
    assertThat(yard.team(US).units()).containsExactly(builder);
    assertThat(builder.unitClass()).isEqualTo("bosun");
  }

  @Test
  void aRaiderCanKickOpenABuildAndKeepIt() {
    yard.fillPad(US, 0b0010_0010);
    kick(enemy(2, 0.5));
    assertThat(yard.team(THEM).units().size()).isEqualTo(2);
    assertThat(yard.team(THEM).tally("thefts")).isOne();
  }

  @Test
  void aRaiderStealsFromSmallBuildsButOnlyAScoutFromBigOnes() {
    yard.fillPad(US, 0b0010_0010);
    UnitView raider = enemy(2, 0.5);
    assertThat(yard.action(raider).verb()).isEqualTo("steal");
    yard.fillPad(US, 0b0100_0100);
    assertThat(yard.action(raider).verb()).isEqualTo("none");
    UnitView scout = yard.addUnit(THEM, "zip", 2, -0.6);
    yard.press(scout, Controls.ACT);
    yard.press(scout, Controls.ACT);
    assertThat(scout.cratesCarried()).isEqualTo(2);
    assertThat(Integer.bitCount(pad.slots())).isEqualTo(2);
  }

  @Test
  void aBuildLeftShutRipensInEveryonesSightAndARaiderCanHaveIt() {
    yard.fillPad(US, 0b0010_0010);
    yard.run(Content.BUNDLED.balance.ripenTicks - 1);
    assertThat(count(Event.Ripened.class)).isZero();
    yard.run(SECOND);
    assertThat(count(Event.Ripened.class)).isOne();
    kick(enemy(2, 0.5));
    assertThat(yard.team(THEM).units().get(1).isSuper()).isTrue();
  }

  @Test
  void aWreckedBaseStopsItsPadUntilCratesRepairIt() {
    yard.fillPad(US, 0b0001);
    BuildingView base = requireNonNull(yard.team(US).base());
    yard.wear(base, base.health());
    yard.run(1);
    kick(builder);
    assertThat(yard.events(Event.Refused.class).get(0).reason()).asString().contains("wrecked");

    UnitView mender = friend(-2.4, -10);
    for (int percent = 0;
        percent < Content.BUNDLED.balance.restoredPercent;
        percent += (int) Content.BUNDLED.trooper.amount(Trait.REPAIRS, 0)) {
      assertThat(pad.working()).isFalse();
      fetch(mender);
      yard.press(mender, Controls.ACT);
    }
    kick(builder);
    assertThat(builder.weapon()).isEqualTo("stapler");
  }

  @Test
  void aKickedCrateGivesWhicheverOfHealthAndAmmunitionIsShorter() {
    UnitView unit = gunner("stapler", 10, 10);
    yard.hold(unit, Command.press(Controls.FIRE), SECOND);
    int full = Content.BUNDLED.gun("stapler").ammo();
    assertThat(unit.ammo()).isLessThan(full);
    yard.addCrate(11.2, 10);
    kick(unit);
    assertThat(unit.ammo()).isEqualTo(full);

    yard.wear(unit, 20);
    yard.addCrate(11.2, 10);
    kick(unit);
    assertThat(unit.healthLost()).isZero();
    assertThat(yard.crates()).isEmpty();
  }

  @Test
  void aUnitStandingWhereACrateIsStackedIsMovedAside() {
    UnitView inTheWay = friend(0.5, 0.5);
    yard.fillPad(US, Slots.FULL);
    yard.run(SECOND);
    assertThat(Math.max(Math.abs(inTheWay.x()), Math.abs(inTheWay.z()))).isGreaterThan(1.3);
  }
}
