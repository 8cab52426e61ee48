package flatshade.stackmates.match;

import static flatshade.stackmates.match.Scenario.SECOND;
import static flatshade.stackmates.match.Scenario.lost;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import flatshade.engine.play.Command;
import flatshade.stackmates.tables.Balance;
import flatshade.stackmates.tables.Stat;
import flatshade.stackmates.tables.VehicleType;
import flatshade.stackmates.tables.Weapon;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class VehiclesTest {
  private static final Command EAST = Command.move(Command.FULL, 0);

  private final Scenario yard = new Scenario();

  @ParameterizedTest
  @EnumSource(VehicleType.class)
  void eachCanBeStolenDrivenFiredAndLeft(VehicleType type) {
    Vehicle vehicle = yard.vehicle(yard.them, type, 10, 10);
    Unit thief = yard.friend(8.4, 10);
    yard.press(thief, Controls.ACT);
    assertThat(vehicle.team()).isSameAs(yard.us);
    assertThat(yard.us.stat(Stat.THEFTS)).isOne();

    yard.hold(thief, EAST, SECOND);
    assertThat(vehicle.speed()).isCloseTo(type.speed(), within(1e-6));
    yard.run(SECOND);
    Unit target = yard.dummy(vehicle.x() + 4, 10);
    yard.hold(thief, Command.press(Controls.FIRE), SECOND);
    assertThat(lost(target)).isPositive();

    yard.press(thief, Controls.ACT);
    assertThat(vehicle.driver()).isNull();
    assertThat(thief.distanceTo(vehicle)).isBetween(type.radius(), 2.0);
  }

  @Test
  void itShieldsItsDriverUntilItIsWreckedAndExplodes() {
    Vehicle vehicle = yard.vehicle(yard.them, VehicleType.TUG, 14, 10);
    Unit driver = yard.enemy(14, 11.6);
    yard.press(driver, Controls.ACT);
    yard.hold(yard.gunner(Weapon.STAPLER, 9, 10), Command.press(Controls.FIRE), SECOND);
    assertThat(lost(vehicle)).isPositive();
    assertThat(lost(driver)).isZero();

    yard.referee().wear(vehicle, vehicle.health());
    yard.run(1);
    assertThat(yard.happened).contains(Event.Kind.WRECKED, Event.Kind.EXPLODED);
    assertThat(yard.match.vehicles()).isEmpty();
    assertThat(driver.vehicle()).isNull();
    assertThat(lost(driver)).isBetween(1, Balance.WRECK_DAMAGE);
  }

  @Test
  void itScoopsUpCratesAndUnloadsThemAtThePad() {
    yard.crate(-9, 0, false);
    yard.crate(-7, 0, false);
    Vehicle buggy = yard.vehicle(yard.us, VehicleType.RUNABOUT, -12, 0);
    Unit driver = yard.friend(-13.5, 0);
    yard.press(driver, Controls.ACT);
    while (buggy.x() < -3.5) {
      yard.hold(driver, EAST, 1);
    }
    yard.run(SECOND);
    assertThat(buggy.cargo()).hasSize(2);
    yard.press(driver, Controls.ACT);
    yard.press(driver, Controls.ACT);
    assertThat(Integer.bitCount(yard.pad().slots())).isEqualTo(2);
    assertThat(driver.vehicle()).isSameAs(buggy);
  }
}
