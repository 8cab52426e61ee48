package flatshade.stackmates.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import flatshade.engine.play.Command;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.content.VehicleType;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.match.UnitView;
import flatshade.stackmates.match.VehicleView;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class VehiclesTest extends InTheYard {

  static List<VehicleType> types() {
    return Content.BUNDLED.vehicles;
  }

  @ParameterizedTest
  @MethodSource("types")
  void eachCanBeStolenDrivenFiredAndLeft(VehicleType type) {
    VehicleView vehicle = yard.addVehicle(THEM, type.id(), 10, 10);
    UnitView thief = friend(8.4, 10);
    yard.press(thief, Controls.ACT);
    assertThat(vehicle.team()).isEqualTo(yard.team(US));
    assertThat(yard.team(US).tally("thefts")).isOne();

    yard.hold(thief, EAST, SECOND);
    assertThat(vehicle.speed()).isCloseTo(type.speed(), within(1e-6));
    yard.run(SECOND);
    UnitView target = dummy(vehicle.x() + 4, 10);
    yard.hold(thief, Command.press(Controls.FIRE), SECOND);
    assertThat(target.healthLost()).isPositive();

    yard.press(thief, Controls.ACT);
    assertThat(vehicle.driver()).isNull();
    assertThat(thief.distanceTo(vehicle)).isBetween(type.radius(), 2.0);
  }

  @Test
  void itShieldsItsDriverUntilItIsWreckedAndExplodes() {
    VehicleView vehicle = yard.addVehicle(THEM, "tug", 14, 10);
    UnitView driver = enemy(14, 11.6);
    yard.press(driver, Controls.ACT);
    yard.hold(gunner("stapler", 9, 10), Command.press(Controls.FIRE), SECOND);
    assertThat(vehicle.healthLost()).isPositive();
    assertThat(driver.healthLost()).isZero();

    yard.wear(vehicle, vehicle.health());
    yard.run(1);
    assertThat(List.of(count(Event.VehicleWrecked.class), count(Event.Exploded.class)))
        .containsOnly(1);
    assertThat(yard.vehicles()).isEmpty();
    assertThat(driver.vehicle()).isNull();
    assertThat(driver.healthLost()).isBetween(1, Content.BUNDLED.balance.wreckDamage);
  }

  @Test
  void itScoopsUpCratesAndUnloadsThemAtThePad() {
    yard.addCrate(-9, 0);
    yard.addCrate(-7, 0);
    VehicleView buggy = yard.addVehicle(US, "runabout", -12, 0);
    UnitView driver = friend(-13.5, 0);
    yard.press(driver, Controls.ACT);
    while (buggy.x() < -3.5) {
      yard.hold(driver, EAST, 1);
    }
    yard.run(SECOND);
    assertThat(buggy.cargo()).hasSize(2);
    yard.press(driver, Controls.ACT);
    yard.press(driver, Controls.ACT);
    assertThat(Integer.bitCount(pad().slots())).isEqualTo(2);
    assertThat(driver.vehicle()).isEqualTo(buggy);
  }
}
