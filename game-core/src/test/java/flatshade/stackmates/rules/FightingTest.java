package flatshade.stackmates.rules;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.play.Command;
import flatshade.stackmates.Scenario;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.content.Gun;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.match.PickupView;
import flatshade.stackmates.match.UnitView;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class FightingTest extends InTheYard {
  private static final String LOW_WALL = "box at 12 0 6 size 0.5 1.2 8 colour red";

  @ParameterizedTest
  @MethodSource("weapons")
  void everyWeaponHurtsWithNoAimAndItsSuperVersionHurtsMore(String weapon) {
    assertThat(damageFromOneShot(weapon, false, 4)).isPositive();
    assertThat(damageFromOneShot(weapon, true, 4))
        .isGreaterThan(damageFromOneShot(weapon, false, 4));

    assertThat(damageFromOneShot(weapon, true, 14)).as("damage beyond the view").isZero();
  }

  static List<String> weapons() {
    return Ids.all(Content.BUNDLED.weapons);
  }

  private int damageFromOneShot(String weapon, boolean isSuper, double distance) {
    yard = Scenario.inYard();
    UnitView target = dummy(10 + distance, 10);
    UnitView gunner = gunner(weapon, 10, 10);
    yard.arm(gunner, weapon, isSuper);
    int full = gunner.ammo();
    yard.press(gunner, FIRE);
    yard.run(3 * SECOND);
    assertThat(gunner.ammo()).isEqualTo(full - 1);
    return target.healthLost();
  }

  @Test
  void eachWeaponIsInOneSet() {
    assertThat(Content.BUNDLED.sets.stream().flatMap(set -> set.weapons().stream()))
        .containsExactlyInAnyOrderElementsOf(Content.BUNDLED.weapons);
  }

  @Test
  void aKnockedOutUnitDropsItsWeaponAndAnIdleUnitTakesIt() {
    UnitView victim = enemy(14, 10);
    yard.arm(victim, "buoy");
    yard.setHealth(victim, 1);
    UnitView idle = friend(15.4, 10);
    yard.press(gunner("stapler", 10, 10), FIRE);
    yard.run(2 * SECOND);
    assertThat(victim.gone()).isTrue();
    assertThat(yard.team(US).tally("knockouts")).isOne();
    assertThat(idle.weapon()).isEqualTo("buoy");
  }

  @Test
  void aDroppedWeaponKeepsItsAmmunitionAndCanBeSwappedFor() {
    UnitView gunner = gunner("drainpipe", 10, 10);
    UnitView mate = gunner("stapler", 12.5, 10);
    yard.press(gunner, Controls.FIRE, 10, 19);
    yard.press(gunner, Controls.DROP);
    yard.run(SECOND);
    assertThat(gunner.weapon()).isEmpty();

    PickupView dropped = yard.pickups().get(0);
    yard.hold(mate, Command.move(-Command.FULL, Command.FULL / 2), 20);
    assertThat(mate.weapon()).isEqualTo("stapler");
    yard.press(mate, Controls.ACT, dropped.x(), dropped.z());
    assertThat(mate.weapon()).isEqualTo("drainpipe");
    assertThat(mate.ammo()).isEqualTo(Content.BUNDLED.gun("drainpipe").ammo() - 1);
  }

  @Test
  void anEmptyGunOnlyClicks() {
    UnitView gunner = gunner("buoy", 10, 10);
    Gun gun = Content.BUNDLED.gun("buoy");
    yard.hold(gunner, FIRE, (gun.ammo() + 2) * gun.reload());
    assertThat(count(Event.Fired.class)).isEqualTo(gun.ammo());
    assertThat(count(Event.Clicked.class)).isPositive();
    assertThat(gunner.armed()).isFalse();
  }

  @Test
  void bulletsPassFriendsWhoStillCountAsInTheLine() {
    UnitView friend = friend(12, 10);
    UnitView target = dummy(14, 10);
    UnitView gunner = gunner("stapler", 10, 10);
    assertThat(yard.friendInLine(gunner, 14, 10)).isTrue();
    assertThat(yard.friendInLine(gunner, 14, 13)).isFalse();
    yard.hold(gunner, FIRE, SECOND);
    assertThat(friend.healthLost()).isZero();
    assertThat(target.healthLost()).isPositive();
  }

  @Test
  void aBlastHurtsFriendsFarLessThanEnemies() {
    UnitView friend = friend(15, 11.2);
    UnitView target = dummy(15, 8.8);
    yard.press(gunner("buoy", 10, 10), Controls.FIRE, 15, 10);
    yard.run(SECOND);
    assertThat(friend.healthLost()).isBetween(1, target.healthLost() / 2);
  }

  @ParameterizedTest
  @CsvSource({"stapler, false", "lighthouse, false", "buoy, true"})
  void onlyALobClearsCover(String weapon, boolean hits) {
    yard = Scenario.inYard(LOW_WALL);
    UnitView target = dummy(15, 10);
    yard.press(gunner(weapon, 10, 10), Controls.FIRE, 15, 10);
    yard.run(SECOND);
    assertThat(target.healthLost() > 0).isEqualTo(hits);
  }

  @ParameterizedTest
  @CsvSource({"stapler, false", "lighthouse, true", "blowlamp, true", "jump-lead, true"})
  void beamsFlamesAndChainsReachPastTheFirstEnemy(String weapon, boolean reaches) {
    dummy(12, 10);
    UnitView second = dummy(13.5, 10);
    yard.press(gunner(weapon, 10, 10), FIRE);
    yard.run(SECOND);
    assertThat(second.healthLost() > 0).isEqualTo(reaches);
  }

  @ParameterizedTest
  @CsvSource({"0, false", "64, true"})
  void aNearMissHitsOnlyWithAssist(int assist, boolean hits) {
    UnitView target = dummy(17, 10);
    yard.press(gunner("lighthouse", 10, 10), Controls.FIRE | assist, 17, 11.5);
    assertThat(target.healthLost() > 0).isEqualTo(hits);
  }

  @Test
  void aHomingShotBendsToAnEnemyThatItWasNotAimedAt() {
    UnitView target = dummy(15, 14);
    yard.press(gunner("gull", 10, 10), Controls.FIRE, 15, 10);
    yard.run(2 * SECOND);
    assertThat(target.healthLost()).isPositive();
  }

  @Test
  void aFuseBombLiesUntilItsTimeAndAClusterScatters() {
    yard.press(gunner("egg-timer", 10, 10), FIRE);
    yard.run(Content.BUNDLED.gun("egg-timer").fuse() - 5);
    assertThat(count(Event.Exploded.class)).isZero();
    yard.run(10);
    assertThat(count(Event.Exploded.class)).isOne();

    yard.press(gunner("barnacle", 10, 15), FIRE);
    yard.run(3 * SECOND);
    assertThat(count(Event.Exploded.class))
        .isEqualTo(2 + Content.BUNDLED.gun("barnacle").scatter());
  }

  @Test
  void aSpinUpGunSpeedsUpWhileHeld() {
    yard.hold(gunner("capstan", 10, 10), FIRE);
    yard.run(SECOND);
    int first = count(Event.Fired.class);
    yard.run(SECOND);
    assertThat(count(Event.Fired.class) - first).isGreaterThan(first);
  }

  @Test
  void theFrozenCannotMoveAndTheBurningGoOnBeingHurt() {
    UnitView target = dummy(13, 10);
    UnitView gunner = gunner("chiller", 10, 10);
    for (int tick = 0; tick < 5 * SECOND && !target.frozen(); tick++) {
      yard.hold(gunner, FIRE, 1);
    }
    yard.hold(target, Command.move(0, Command.FULL), 20);
    assertThat(target.z()).isEqualTo(10);

    yard.arm(gunner, "blowlamp");
    yard.hold(gunner, FIRE, SECOND);
    yard.run(SECOND / 2);
    int before = target.health();
    yard.run(SECOND);
    assertThat(target.health()).isLessThan(before);
  }

  @Test
  void aKickKnocksTheCrateOutOfARivalsHands() {
    UnitView carrier = enemy(11, 10);
    fetch(carrier);
    kick(friend(9.8, 10));
    assertThat(carrier.carried()).isNull();
    assertThat(carrier.healthLost()).isEqualTo(Content.BUNDLED.trooper.kickDamage());
  }

  @Test
  void aTeamSeesOnlyAsFarAsItsUnits() {
    friend(0, 15);
    UnitView far = enemy(16.5, 15);
    yard.run(10);
    assertThat(yard.team(US).sees(far)).isFalse();
    yard.addUnit(US, "zip", 0, 16);
    yard.run(10);
    assertThat(yard.team(US).sees(far)).isTrue();
  }
}
