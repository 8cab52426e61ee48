package flatshade.stackmates.match;

import static flatshade.stackmates.match.Scenario.SECOND;
import static flatshade.stackmates.match.Scenario.lost;
import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.play.Command;
import flatshade.stackmates.tables.Balance;
import flatshade.stackmates.tables.Gun;
import flatshade.stackmates.tables.Stat;
import flatshade.stackmates.tables.UnitClass;
import flatshade.stackmates.tables.Weapon;
import flatshade.stackmates.tables.WeaponSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class FightingTest {
  private static final Command FIRE = Command.press(Controls.FIRE);
  private static final String LOW_WALL = "box at 12 0 6 size 0.5 1.2 8 colour red";

  private final Scenario yard = new Scenario();

  @ParameterizedTest
  @EnumSource(Weapon.class)
  void everyWeaponHurtsWithNoAimAndItsSuperVersionHurtsMore(Weapon weapon) {
    assertThat(damageFromOneShot(weapon, false, 4)).isPositive();
    assertThat(damageFromOneShot(weapon, true, 4))
        .isGreaterThan(damageFromOneShot(weapon, false, 4));
    assertThat(weapon.gun(true).range()).isLessThanOrEqualTo(Gun.MAX_RANGE);
    assertThat(damageFromOneShot(weapon, true, 14)).as("damage beyond the view").isZero();
  }

  private static int damageFromOneShot(Weapon weapon, boolean isSuper, double distance) {
    Scenario range = new Scenario();
    Unit target = range.dummy(10 + distance, 10);
    Unit gunner = range.gunner(weapon, 10, 10);
    range.referee().arm(gunner, weapon, isSuper);
    range.press(gunner, FIRE);
    range.run(3 * SECOND);
    assertThat(gunner.ammo()).isEqualTo(weapon.gun(isSuper).ammo() - 1);
    return lost(target);
  }

  @Test
  void weaponsAllDifferInUseAndEachIsInOneSet() {
    assertThat(Weapon.ALL.stream().map(weapon -> weapon.gun(false).style()))
        .hasSizeGreaterThanOrEqualTo(12)
        .doesNotHaveDuplicates();
    assertThat(WeaponSet.ALL.stream().flatMap(set -> set.weapons().stream()))
        .containsExactlyInAnyOrderElementsOf(Weapon.ALL);
  }

  @Test
  void aKnockedOutUnitDropsItsWeaponAndAnIdleUnitTakesIt() {
    Unit victim = yard.enemy(14, 10);
    yard.referee().arm(victim, Weapon.BUOY, false);
    yard.referee().setHealth(victim, 1);
    Unit idle = yard.friend(15.4, 10);
    yard.press(yard.gunner(Weapon.STAPLER, 10, 10), FIRE);
    yard.run(2 * SECOND);
    assertThat(victim.gone()).isTrue();
    assertThat(yard.us.stat(Stat.KNOCKOUTS)).isOne();
    assertThat(idle.weapon()).isEqualTo(Weapon.BUOY);
  }

  @Test
  void aDroppedWeaponKeepsItsAmmunitionAndCanBeSwappedFor() {
    Unit gunner = yard.gunner(Weapon.DRAINPIPE, 10, 10);
    Unit mate = yard.gunner(Weapon.STAPLER, 12.5, 10);
    yard.press(gunner, Controls.FIRE, 10, 19);
    yard.press(gunner, Controls.DROP);
    yard.run(SECOND);
    assertThat(gunner.weapon()).isNull();

    Pickup dropped = yard.match.pickups().get(0);
    yard.hold(mate, Command.move(-Command.FULL, Command.FULL / 2), 20);
    assertThat(mate.weapon()).isEqualTo(Weapon.STAPLER);
    yard.press(mate, Controls.ACT, dropped.x(), dropped.z());
    assertThat(mate.weapon()).isEqualTo(Weapon.DRAINPIPE);
    assertThat(mate.ammo()).isEqualTo(Weapon.DRAINPIPE.gun(false).ammo() - 1);
  }

  @Test
  void anEmptyGunOnlyClicks() {
    Unit gunner = yard.gunner(Weapon.BUOY, 10, 10);
    Gun gun = Weapon.BUOY.gun(false);
    yard.hold(gunner, FIRE, (gun.ammo() + 2) * gun.reload());
    assertThat(yard.count(Event.Kind.FIRED)).isEqualTo(gun.ammo());
    assertThat(yard.happened).contains(Event.Kind.CLICKED);
    assertThat(gunner.armed()).isFalse();
  }

  @Test
  void bulletsPassFriendsWhoStillCountAsInTheLine() {
    Unit friend = yard.friend(12, 10);
    Unit target = yard.dummy(14, 10);
    Unit gunner = yard.gunner(Weapon.STAPLER, 10, 10);
    assertThat(yard.match.friendInLine(gunner, 14, 10)).isTrue();
    assertThat(yard.match.friendInLine(gunner, 14, 13)).isFalse();
    yard.hold(gunner, FIRE, SECOND);
    assertThat(lost(friend)).isZero();
    assertThat(lost(target)).isPositive();
  }

  @Test
  void aBlastHurtsFriendsFarLessThanEnemies() {
    Unit friend = yard.friend(15, 11.2);
    Unit target = yard.dummy(15, 8.8);
    yard.press(yard.gunner(Weapon.BUOY, 10, 10), Controls.FIRE, 15, 10);
    yard.run(SECOND);
    assertThat(lost(friend)).isBetween(1, lost(target) / 2);
  }

  @ParameterizedTest
  @CsvSource({"STAPLER, false", "LIGHTHOUSE, false", "BUOY, true"})
  void onlyALobClearsCover(Weapon weapon, boolean hits) {
    Scenario walled = new Scenario(LOW_WALL);
    Unit target = walled.dummy(15, 10);
    walled.press(walled.gunner(weapon, 10, 10), Controls.FIRE, 15, 10);
    walled.run(SECOND);
    assertThat(lost(target) > 0).isEqualTo(hits);
  }

  @ParameterizedTest
  @CsvSource({"STAPLER, false", "LIGHTHOUSE, true", "BLOWLAMP, true", "JUMP_LEAD, true"})
  void beamsFlamesAndChainsReachPastTheFirstEnemy(Weapon weapon, boolean reaches) {
    yard.dummy(12, 10);
    Unit second = yard.dummy(13.5, 10);
    yard.press(yard.gunner(weapon, 10, 10), FIRE);
    yard.run(SECOND);
    assertThat(lost(second) > 0).isEqualTo(reaches);
  }

  @ParameterizedTest
  @CsvSource({"0, false", "64, true"})
  void aNearMissHitsOnlyWithAssist(int assist, boolean hits) {
    Unit target = yard.dummy(17, 10);
    yard.press(yard.gunner(Weapon.LIGHTHOUSE, 10, 10), Controls.FIRE | assist, 17, 11.5);
    assertThat(lost(target) > 0).isEqualTo(hits);
  }

  @Test
  void aHomingShotBendsToAnEnemyThatItWasNotAimedAt() {
    Unit target = yard.dummy(15, 14);
    yard.press(yard.gunner(Weapon.GULL, 10, 10), Controls.FIRE, 15, 10);
    yard.run(2 * SECOND);
    assertThat(lost(target)).isPositive();
  }

  @Test
  void aFuseBombLiesUntilItsTimeAndAClusterScatters() {
    yard.press(yard.gunner(Weapon.EGG_TIMER, 10, 10), FIRE);
    yard.run(Balance.FUSE_TICKS - 5);
    assertThat(yard.match.shots().get(0).grounded()).isTrue();
    yard.run(10);
    assertThat(yard.count(Event.Kind.EXPLODED)).isOne();

    yard.press(yard.gunner(Weapon.BARNACLE, 10, 15), FIRE);
    yard.run(3 * SECOND);
    assertThat(yard.count(Event.Kind.EXPLODED)).isEqualTo(2 + Weapon.BARNACLE.gun(false).count());
  }

  @Test
  void aSpinUpGunSpeedsUpWhileHeld() {
    yard.hold(yard.gunner(Weapon.CAPSTAN, 10, 10), FIRE);
    yard.run(SECOND);
    int first = yard.count(Event.Kind.FIRED);
    yard.run(SECOND);
    assertThat(yard.count(Event.Kind.FIRED) - first).isGreaterThan(first);
  }

  @Test
  void theFrozenCannotMoveAndTheBurningGoOnBeingHurt() {
    Unit target = yard.dummy(13, 10);
    Unit gunner = yard.gunner(Weapon.CHILLER, 10, 10);
    for (int tick = 0; tick < 5 * SECOND && !target.frozen(); tick++) {
      yard.hold(gunner, FIRE, 1);
    }
    yard.hold(target, Command.move(0, Command.FULL), 20);
    assertThat(target.z()).isEqualTo(10);

    yard.referee().arm(gunner, Weapon.BLOWLAMP, false);
    yard.hold(gunner, FIRE, SECOND);
    yard.run(SECOND / 2);
    int before = target.health();
    yard.run(SECOND);
    assertThat(target.health()).isLessThan(before);
  }

  @Test
  void aKickKnocksTheCrateOutOfARivalsHands() {
    Unit carrier = yard.enemy(11, 10);
    yard.fetch(carrier, false);
    yard.kick(yard.friend(9.8, 10));
    assertThat(carrier.carried()).isNull();
    assertThat(lost(carrier)).isEqualTo(UnitClass.RIVET.kickDamage());
  }

  @Test
  void aTeamSeesOnlyAsFarAsItsUnits() {
    yard.friend(0, 15);
    Unit far = yard.enemy(16.5, 15);
    yard.run(10);
    assertThat(yard.match.sees(yard.us, far)).isFalse();
    yard.add(yard.us, UnitClass.ZIP, 0, 16);
    yard.run(10);
    assertThat(yard.match.sees(yard.us, far)).isTrue();
  }
}
