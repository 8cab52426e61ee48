package flatshade.stackmates.match;

import static flatshade.stackmates.match.Scenario.SECOND;
import static flatshade.stackmates.match.Scenario.lost;
import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.play.Command;
import flatshade.stackmates.tables.UnitClass;
import flatshade.stackmates.tables.VehicleType;
import flatshade.stackmates.tables.Weapon;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClassesTest {
  private static final Command EAST = Command.move(Command.FULL, 0);

  private final Scenario yard = new Scenario();

  @Test
  void noTwoClassesShareATalent() {
    assertThat(UnitClass.ALL).extracting(UnitClass::talent).hasSize(7).doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @CsvSource({"RIVET, true", "BOSUN, false"})
  void onlyATrooperHaulsAtFullSpeed(UnitClass unitClass, boolean fullSpeed) {
    Unit unit = yard.add(yard.us, unitClass, 10, 10);
    yard.fetch(unit, false);
    yard.hold(unit, EAST, 20);
    assertThat(unit.speed() == unitClass.speed()).isEqualTo(fullSpeed);
  }

  @Test
  void aCommandoOutshootsATrooper() {
    Unit trooper = yard.gunner(Weapon.STAPLER, 10, 10);
    Unit commando = yard.add(yard.us, UnitClass.BOSUN, 10, 14);
    yard.referee().arm(commando, Weapon.STAPLER, false);
    yard.hold(trooper, Command.press(Controls.FIRE));
    yard.hold(commando, Command.press(Controls.FIRE), 2 * SECOND);
    assertThat(commando.ammo()).isLessThan(trooper.ammo());
  }

  @Test
  void aMedicHealsFriendsNearbyAndNobodyElse() {
    yard.add(yard.us, UnitClass.PATCH, 10, 10);
    List<Unit> hurt = List.of(yard.friend(12, 10), yard.friend(20, 10), yard.enemy(10, 12));
    hurt.forEach(unit -> yard.referee().wear(unit, 10));
    yard.run(3 * SECOND);
    assertThat(hurt).extracting(Scenario::lost).containsExactly(0, 10, 10);
  }

  @Test
  void aStowawayIsUnseenUntilItsKickStealsAGun() {
    Unit guard = yard.gunner(Weapon.DRAINPIPE, 16, 10);
    Unit stowaway = yard.add(yard.them, UnitClass.STOWAWAY, 10, 10);
    yard.run(10);
    assertThat(yard.match.sees(yard.us, stowaway)).isFalse();
    assertThat(yard.match.aim(guard).target()).isNull();

    yard.hold(stowaway, EAST, 52);
    yard.kick(stowaway);
    assertThat(stowaway.weapon()).isEqualTo(Weapon.DRAINPIPE);
    assertThat(guard.weapon()).isNull();
    assertThat(stowaway.cloaked()).isFalse();
  }

  @Test
  void aKiteFliesOverAWallAndShootsWithNoWeapon() {
    Scenario walled = new Scenario("box at 14 0 0 size 1 3 20 colour red");
    Unit kite = walled.add(walled.us, UnitClass.KITE, 10, 10);
    Unit target = walled.dummy(24, 10);
    walled.hold(kite, EAST.pressing(Controls.JUMP), 100);
    walled.hold(kite, Command.press(Controls.FIRE), SECOND);
    assertThat(kite.x()).isGreaterThan(15);
    assertThat(lost(target)).isPositive();
  }

  @Test
  void aVehicleRunsOverAnyoneButABollard() {
    Unit trooper = yard.dummy(15, 10);
    Unit bollard = yard.add(yard.them, UnitClass.BOLLARD, 15, 15);
    for (double z : new double[] {10, 15}) {
      Unit driver = yard.friend(8.5, z);
      yard.vehicle(yard.us, VehicleType.RUNABOUT, 10, z);
      yard.press(driver, Controls.ACT);
      yard.hold(driver, EAST, 45);
    }
    assertThat(lost(trooper)).isEqualTo(VehicleType.RUNABOUT.ramDamage());
    assertThat(lost(bollard)).isZero();
  }
}
