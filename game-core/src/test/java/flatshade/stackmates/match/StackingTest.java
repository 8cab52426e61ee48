package flatshade.stackmates.match;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import flatshade.engine.play.Command;
import flatshade.stackmates.pad.Build;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.pad.Slots;
import flatshade.stackmates.tables.Balance;
import flatshade.stackmates.tables.Stat;
import flatshade.stackmates.tables.UnitClass;
import flatshade.stackmates.tables.VehicleType;
import flatshade.stackmates.tables.Weapon;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StackingTest {
  private final Scenario yard = new Scenario();
  private final Match match = yard.match;
  private final Pad pad = yard.pad();

  /** West of the north-west column, facing it. */
  private final Unit builder = yard.friend(-2, 0.5);

  @Test
  void withNoAimACrateGoesToTheNearestColumnAndTheNextGoesOnTop() {
    yard.fetch(builder, false);
    assertThat(match.action(builder).verb()).isEqualTo(Prompt.Verb.STACK);
    assertThat(match.action(builder).slot()).isZero();
    yard.press(builder, Controls.ACT);
    yard.fetch(builder, false);
    assertThat(match.action(builder).build()).isEqualTo(new Build(Recipe.TEAMMATE, 0b1_0001, 0));
    yard.press(builder, Controls.ACT);

    assertThat(pad.slots()).isEqualTo(0b0001_0001);
    assertThat(yard.count(Event.Kind.MERGED)).isOne();
  }

  @Test
  void pickMovesTheCrateFromOnTopToBeside() {
    yard.stack(builder, 0b0001);
    yard.fetch(builder, false);
    yard.press(builder, Controls.PICK);
    yard.press(builder, Controls.ACT);
    assertThat(pad.slots()).isEqualTo(0b0011);
  }

  @Test
  void aStepAlongThePadMovesTheCrateBeside() {
    yard.stack(builder, 0b0001);
    yard.fetch(builder, false);
    yard.hold(builder, Command.move(0, -Command.FULL), 8);
    yard.press(builder, Controls.ACT);
    assertThat(pad.slots()).isEqualTo(0b1001);
  }

  @Test
  void twoUprightGiveATeammateAndUseUpTheirCrates() {
    yard.stack(builder, 0b0001_0001);
    yard.kick(builder);
    assertThat(yard.us.size()).isEqualTo(2);
    assertThat(pad.slots()).isZero();
    assertThat(match.crates()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"1, STAPLER", "9, BUOY", "15, DRAINPIPE"})
  void aKickedOutWeaponLandsInTheKickersHands(int slots, Weapon weapon) {
    yard.referee().arm(builder, Weapon.FOGHORN, false);
    yard.stack(builder, slots);
    assertThat(match.offer(pad, pad.builds().get(0), yard.us).weapon()).isEqualTo(weapon);
    yard.kick(builder);
    assertThat(builder.weapon()).isEqualTo(weapon);
  }

  @Test
  void oneSuperCrateMakesTheSuperVersion() {
    yard.stack(builder, 0b0001);
    yard.fetch(builder, true);
    yard.press(builder, Controls.ACT);
    yard.kick(builder);
    assertThat(yard.us.units().get(1).isSuper()).isTrue();
    assertThat(yard.us.units().get(1).maxHealth()).isGreaterThan(builder.maxHealth());
  }

  @Test
  void liftingAnUncoveredCrateMergesTheRestAgain() {
    yard.stack(builder, 0b0001_0011);
    yard.press(builder, Controls.ACT, -0.5, 0.5);
    assertThat(builder.carried()).isNotNull();
    assertThat(pad.builds()).containsExactly(new Build(Recipe.THROWN, 0b0011, 0));
  }

  @Test
  void aPlainCrateDropsWhenTheBuildUnderItOpens() {
    yard.stack(builder, 0b0100_1111);
    yard.kick(builder);
    assertThat(pad.slots()).isEqualTo(0b0100);
    assertThat(requireNonNull(pad.crate(2)).y()).isZero();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3})
  void aThrownCrateSnapsWhereItsMarkerSaidAndTheNextLandsOnTop(int column) {
    Unit thrower = yard.friend(-5.5, 1.5);
    for (int slot : new int[] {column, column + 4}) {
      yard.fetch(thrower, false);
      Command aim = Controls.aimAt(Command.IDLE, thrower, pad.slotX(slot), pad.slotZ(slot));
      yard.hold(thrower, aim, 1);
      assertThat(match.landing(thrower).slot()).isEqualTo(slot);
      yard.press(thrower, aim.pressing(Controls.FIRE));
      yard.run(Scenario.SECOND);
    }
    assertThat(pad.slots()).isEqualTo(0b1_0001 << column);
  }

  @Test
  void anUnaimedThrowRoughlyAtThePadFindsIt() {
    Unit thrower = yard.friend(-6.5, 2.5);
    yard.fetch(thrower, false);
    yard.press(thrower, Controls.FIRE);
    yard.run(Scenario.SECOND);
    assertThat(Integer.bitCount(pad.slots())).isOne();
  }

  @Test
  void aThrowElsewhereLandsByItsMarker() {
    Unit thrower = yard.friend(10, 10);
    Crate crate = yard.fetch(thrower, false);
    yard.hold(thrower, Controls.aimAt(Command.IDLE, thrower, 14, 13), 1);
    assertThat(match.landing(thrower).x()).isCloseTo(14, within(0.3));
    yard.press(thrower, Controls.FIRE, 14, 13);
    yard.run(Scenario.SECOND);
    assertThat(crate.distanceTo(14, 13)).isLessThan(0.4);
    assertThat(crate.state()).isEqualTo(Load.State.LOOSE);
  }

  @Test
  void theBuilderPicksAtTheBubble() {
    yard.stack(builder, 0b1001_1001);
    assertThat(match.offer(pad, pad.builds().get(0), yard.us).unitClass())
        .isEqualTo(UnitClass.BOSUN);
    yard.press(builder, Controls.PICK);
    yard.kick(builder);
    assertThat(yard.us.units().get(1).unitClass()).isEqualTo(UnitClass.PATCH);
  }

  @Test
  void theWholeCubeGivesTheChosenVehicle() {
    yard.stack(builder, Slots.FULL);
    yard.press(builder, Command.press(Controls.PICK).choosing(Controls.pick(VehicleType.GANTRY)));
    yard.kick(builder);
    assertThat(match.vehicles()).extracting(Vehicle::type).containsExactly(VehicleType.GANTRY);
  }

  @Test
  void onAFullTeamATrooperStaysInItsCrateAndASpecialistUpgrades() {
    yard.referee().setSizeLimit(yard.us, 1);
    yard.stack(builder, 0b0001_0001);
    yard.kick(builder);
    assertThat(match.offer(pad, pad.builds().get(0), yard.us).refusal()).isEqualTo("Team is full");
    assertThat(yard.happened).contains(Event.Kind.REFUSED);

    yard.stack(builder, 0b1000_1000);
    yard.kick(builder);
    assertThat(yard.us.units()).containsExactly(builder);
    assertThat(builder.unitClass()).isEqualTo(UnitClass.BOSUN);
  }

  @Test
  void aRaiderCanKickOpenABuildAndKeepIt() {
    yard.stack(builder, 0b0010_0010);
    yard.kick(yard.enemy(2, 0.5));
    assertThat(yard.them.size()).isEqualTo(2);
    assertThat(yard.them.stat(Stat.THEFTS)).isOne();
  }

  @Test
  void aRaiderStealsSingleCratesButOnlyAScoutStealsMergedOnes() {
    yard.stack(builder, 0b0010);
    Unit raider = yard.enemy(2, 0.5);
    assertThat(match.action(raider).verb()).isEqualTo(Prompt.Verb.STEAL);
    yard.stack(builder, 0b0010_0000);
    assertThat(match.action(raider).verb()).isEqualTo(Prompt.Verb.NONE);

    Unit scout = yard.add(yard.them, UnitClass.ZIP, 2, -0.6);
    yard.press(scout, Controls.ACT);
    assertThat(scout.carried()).isNotNull();
    assertThat(pad.slots()).isEqualTo(0b0010);
  }

  @Test
  void aWreckedBaseStopsItsPadUntilCratesRepairIt() {
    yard.stack(builder, 0b0001);
    Structure base = requireNonNull(yard.us.base());
    yard.referee().wear(base, base.health());
    yard.run(1);
    yard.kick(builder);
    assertThat(match.offer(pad, pad.builds().get(0), yard.us).refusal()).contains("wrecked");

    Unit mender = yard.friend(-2.4, -10);
    for (int percent = 0;
        percent < Balance.RESTORED_PERCENT;
        percent += Balance.TROOPER_REPAIR_PERCENT) {
      assertThat(pad.working()).isFalse();
      yard.fetch(mender, false);
      yard.press(mender, Controls.ACT);
    }
    yard.kick(builder);
    assertThat(builder.weapon()).isEqualTo(Weapon.STAPLER);
  }

  @Test
  void aKickedCrateGivesWhicheverOfHealthAndAmmunitionIsShorter() {
    Unit unit = yard.gunner(Weapon.STAPLER, 10, 10);
    yard.hold(unit, Command.press(Controls.FIRE), Scenario.SECOND);
    int full = Weapon.STAPLER.gun(false).ammo();
    assertThat(unit.ammo()).isLessThan(full);
    yard.crate(11.2, 10, false);
    yard.kick(unit);
    assertThat(unit.ammo()).isEqualTo(full);

    yard.referee().wear(unit, 20);
    yard.crate(11.2, 10, false);
    yard.kick(unit);
    assertThat(Scenario.lost(unit)).isZero();
    assertThat(match.crates()).isEmpty();
  }

  @Test
  void aUnitStandingWhereACrateIsStackedIsMovedAside() {
    Unit inTheWay = yard.friend(0.5, 0.5);
    yard.stack(builder, Slots.FULL);
    yard.run(Scenario.SECOND);
    assertThat(Math.max(Math.abs(inTheWay.x()), Math.abs(inTheWay.z()))).isGreaterThan(1.3);
  }
}
