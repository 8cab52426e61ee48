package flatshade.stackmates.rules;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.play.Command;
import flatshade.engine.play.Setup;
import flatshade.engine.world.text.WorldText;
import flatshade.stackmates.Scenario;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.match.UnitView;
import flatshade.stackmates.match.VehicleView;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VehiclePartsTest extends InTheYard {
  /** Beyond the yard's east edge, at 50, lie ten cells of water and then an island. */
  private static final String ISLAND = "box at 60 -1 -20 size 30 1 40 colour grey";

  private UnitView boarding(VehicleView vehicle) {
    UnitView unit = yard.addUnit(vehicle.team().index(), "rivet", vehicle.x() - 1.5, vehicle.z());
    yard.press(unit, Controls.ACT, vehicle.x(), vehicle.z());
    assertThat(unit.vehicle()).isEqualTo(vehicle);
    return unit;
  }

  @ParameterizedTest
  @CsvSource({"runabout, false, false", "pedalo, true, false", "whirligig, true, true"})
  void onlySomeCrossWaterAndWalls(String type, boolean water, boolean wall) {
    yard = Scenario.inYard(ISLAND + "; box at 66 0 -20 size 1 5 40 colour red");
    VehicleView vehicle = yard.addVehicle(US, type, 46, 10);
    yard.hold(boarding(vehicle), EAST, 5 * SECOND);
    assertThat(List.of(vehicle.x() > 60, vehicle.x() > 67)).containsExactly(water, wall);
    assertThat(count(Event.Splashed.class)).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"pedalo", "whirligig"})
  void whoeverGetsOutOverWaterIsFishedOutOnceAtTheShore(String type) {
    yard = Scenario.inYard(ISLAND);
    VehicleView vehicle = yard.addVehicle(US, type, 46, 10);
    UnitView driver = boarding(vehicle);
    yard.hold(driver, EAST);
    yard.runUntil(() -> vehicle.x() > 54, 3 * SECOND);
    yard.hold(driver, Command.IDLE, SECOND);
    yard.press(driver, Controls.ACT);
    yard.run(4 * SECOND);
    assertThat(driver.x()).isBetween(44.0, 50.5);
    assertThat(driver.healthLost()).isEqualTo(yard.game().match().balance.fallDamage);
  }

  @Test
  void aFlierPassesOverAMineAndWinchesUpACrate() {
    yard.press(yard.arm(enemy(22, 16), "clinker"), Controls.FIRE, 22, 10);
    yard.addCrate(18, 10);
    VehicleView flier = yard.addVehicle(US, "whirligig", 10, 10);
    yard.hold(boarding(flier), EAST, 3 * SECOND);
    assertThat(flier.cargo()).hasSize(1);
    assertThat(flier.healthLost()).isZero();
  }

  @Test
  void aSecondSeatIsAFriendsWithAGunOfItsOwnAndTheTwoCanChangePlaces() {
    VehicleView tandem = yard.addVehicle(US, "tandem", 10, 10);
    UnitView first = boarding(tandem);
    assertThat(yard.action(enemy(10, 8.5)).verb()).isEqualTo("none");
    UnitView second = boarding(tandem);
    yard.press(second, Controls.FIRE, 20, 10);
    yard.press(first, Controls.FIRE, 20, 10);
    assertThat(yard.events(Event.Fired.class))
        .extracting(Event.Fired::gun)
        .containsExactly("rocket-rack", "pop-gun");
    yard.press(second, Controls.PICK);
    assertThat(tandem.driver()).isEqualTo(second);
    assertThat(tandem.gunner()).isEqualTo(first);
    yard.press(second, Controls.ACT);
    assertThat(tandem.driver()).isEqualTo(first);
    assertThat(tandem.gunner()).isNull();
  }

  @Test
  void aWreckThrowsOutBothRiders() {
    VehicleView tandem = yard.addVehicle(US, "tandem", 10, 10);
    List<UnitView> riders = List.of(boarding(tandem), boarding(tandem));
    yard.wear(tandem, tandem.health());
    yard.run(1);
    assertThat(riders).extracting(UnitView::vehicle).containsOnlyNulls();
  }

  @Test
  void aBladeTakesMostOfAShotFromTheFrontAndNoneOfOneFromBehind() {
    VehicleView facing = yard.addVehicle(THEM, "dozer", 10, 15);
    VehicleView turned = yard.addVehicle(THEM, "dozer", 20, 5);
    yard.press(gunner("drainpipe", 15, 15), Controls.FIRE, 10, 15);
    yard.press(gunner("drainpipe", 15, 5), Controls.FIRE, 20, 5);
    yard.run(SECOND);
    assertThat(facing.healthLost()).isBetween(1, turned.healthLost() / 2);
  }

  @Test
  void aBladeWrecksAStackThatItIsDrivenAt() {
    UnitView builder = enemy(14, 10);
    fetch(builder);
    fetch(builder);
    yard.press(builder, Controls.ACT);
    var turret = yard.stacks().get(0);
    UnitView driver = boarding(yard.addVehicle(US, "dozer", turret.x() - 3, turret.z()));
    yard.hold(driver, EAST, SECOND);
    assertThat(turret.healthLost()).isGreaterThan(80);
  }

  /** Two islands, so that no walker can get at the other base. */
  private static Scenario apart() {
    return Scenario.of(
        Stackmates.start(
            Setup.EMPTY.with("teams", "only-vehicle,idle"),
            WorldText.parse(
                "apart",
                """
        flatshade 1; rules stackmates; area apart {
          box at -30 -1 -10 size 18 1 20 colour grey; box at 12 -1 -10 size 18 1 20 colour grey
          marker base 1 at -25 0 0 facing east; marker pad 1 at -25 0 7; marker drop 1 at -25 0 -7
          marker base 2 at 25 0 0 facing west; marker pad 2 at 25 0 7; marker drop 2 at 25 0 -7
        }
        """)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"pedalo", "whirligig"})
  void aBotTakesItAcrossTheWaterToAttack(String type) {
    yard = apart();
    yard.addVehicle(US, type, -19, 0);
    var base = java.util.Objects.requireNonNull(yard.team(THEM).base());
    assertThat(yard.runUntil(() -> base.healthLost() > 0, 60 * SECOND)).isTrue();
  }

  @Test
  void aBotMansTheGunForAPersonAndDrivesWhenThePersonTakesIt() {
    yard = Scenario.of(Stackmates.start(Setup.EMPTY.with("teams", "you,idle")));
    UnitView person = java.util.Objects.requireNonNull(yard.seated(0));
    VehicleView tandem = yard.addVehicle(US, "tandem", person.x() + 1.5, person.z());
    yard.tick(person.aimAt(Command.press(Controls.ACT), tandem.x(), tandem.z()));
    assertThat(yard.runUntil(() -> tandem.gunner() != null, 10 * SECOND)).isTrue();
    double start = tandem.distanceTo(0, 0);
    yard.tick(Command.press(Controls.PICK));
    assertThat(tandem.gunner()).isEqualTo(person);
    assertThat(yard.runUntil(() -> tandem.distanceTo(0, 0) < start / 2, 10 * SECOND)).isTrue();
  }
}
