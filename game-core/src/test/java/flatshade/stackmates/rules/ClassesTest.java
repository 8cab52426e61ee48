package flatshade.stackmates.rules;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.play.Command;
import flatshade.stackmates.Scenario;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.UnitClass;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.match.UnitView;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClassesTest extends InTheYard {

  @Test
  void noTwoClassesHaveTheSameTraits() {
    assertThat(Content.BUNDLED.classes).extracting(UnitClass::traits).doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @CsvSource({"rivet, true", "bosun, false"})
  void onlyATrooperHaulsAtFullSpeed(String unitClass, boolean fullSpeed) {
    UnitView unit = yard.addUnit(US, unitClass, 10, 10);
    fetch(unit);
    yard.hold(unit, EAST, 20);
    assertThat(unit.speed() == Ids.named("class", unitClass, Content.BUNDLED.classes).speed())
        .isEqualTo(fullSpeed);
  }

  @Test
  void aCommandoOutshootsATrooper() {
    UnitView trooper = gunner("stapler", 10, 10);
    UnitView commando = yard.addUnit(US, "bosun", 10, 14);
    yard.arm(commando, "stapler");
    yard.hold(trooper, Command.press(Controls.FIRE));
    yard.hold(commando, Command.press(Controls.FIRE), 2 * SECOND);
    assertThat(commando.ammo()).isLessThan(trooper.ammo());
  }

  @Test
  void aMedicHealsFriendsNearbyAndNobodyElse() {
    yard.addUnit(US, "patch", 10, 10);
    List<UnitView> hurt = List.of(friend(12, 10), friend(20, 10), enemy(10, 12));
    hurt.forEach(unit -> yard.wear(unit, 10));
    yard.run(3 * SECOND);
    assertThat(hurt).extracting(UnitView::healthLost).containsExactly(0, 10, 10);
  }

  @Test
  void aStowawayIsUnseenUntilItsKickStealsAGun() {
    UnitView guard = gunner("drainpipe", 16, 10);
    UnitView stowaway = yard.addUnit(THEM, "stowaway", 10, 10);
    yard.run(10);
    assertThat(yard.team(US).sees(stowaway)).isFalse();
    yard.hold(guard, FIRE, SECOND);
    assertThat(stowaway.healthLost()).as("from a shot with no aim").isZero();

    yard.hold(stowaway, EAST, 52);
    kick(stowaway);
    assertThat(stowaway.weapon()).isEqualTo("drainpipe");
    assertThat(guard.weapon()).isEmpty();
    assertThat(stowaway.cloaked()).isFalse();
  }

  @Test
  void aKiteFliesOverAWallAndShootsWithNoWeapon() {
    yard = Scenario.inYard("box at 14 0 0 size 1 3 20 colour red");
    UnitView kite = yard.addUnit(US, "kite", 10, 10);
    UnitView target = dummy(24, 10);
    yard.hold(kite, EAST.pressing(Controls.JUMP), 100);
    yard.hold(kite, Command.press(Controls.FIRE), SECOND);
    assertThat(kite.x()).isGreaterThan(15);
    assertThat(target.healthLost()).isPositive();
  }

  @Test
  void aVehicleRunsOverAnyoneButABollard() {
    UnitView trooper = dummy(15, 10);
    UnitView bollard = yard.addUnit(THEM, "bollard", 15, 15);
    for (double z : new double[] {10, 15}) {
      UnitView driver = friend(8.5, z);
      yard.addVehicle(US, "runabout", 10, z);
      yard.press(driver, Controls.ACT);
      yard.hold(driver, EAST, 45);
    }
    assertThat(trooper.healthLost())
        .isEqualTo(Ids.named("vehicle", "runabout", Content.BUNDLED.vehicles).ramDamage());
    assertThat(bollard.healthLost()).isZero();
  }
}
