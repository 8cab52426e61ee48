package flatshade.stackmates.rules;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.play.Command;
import flatshade.stackmates.Scenario;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.match.UnitView;
import java.util.List;
import org.junit.jupiter.api.Test;

class WeaponPartsTest extends InTheYard {
  private static int damage(String gun) {
    return Content.BUNDLED.gun(gun).damage();
  }

  @Test
  void aSickleCutsEachEnemyOnceOnTheWayOutAndOnceOnTheWayBack() {
    List<UnitView> queue = List.of(dummy(13, 10), dummy(15, 10));
    yard.press(gunner("sickle", 10, 10), Controls.FIRE, 20, 10);
    yard.run(2 * SECOND);
    assertThat(queue).extracting(UnitView::healthLost).containsOnly(2 * damage("sickle"));
    assertThat(yard.game().match().shots).isEmpty();
  }

  @Test
  void aSwarmStingsOnlyEnemiesWhoStayAndNeverExplodes() {
    yard.press(gunner("beehive", 10, 10), Controls.FIRE, 16, 10);
    yard.run(SECOND);
    UnitView latecomer = dummy(17, 10);
    List<UnitView> spared = List.of(friend(15, 10), dummy(20, 10));
    yard.run(5 * SECOND);
    assertThat(latecomer.healthLost()).isGreaterThan(8 * damage("beehive"));
    assertThat(spared).extracting(UnitView::healthLost).containsOnly(0);
    assertThat(count(Event.Exploded.class)).isZero();
  }

  @Test
  void aSprinklerHealsAFriendAndHurtsTheEnemyBeyond() {
    UnitView shield = friend(13, 10);
    UnitView target = dummy(16, 10);
    yard.wear(shield, 20);
    UnitView medic = gunner("sprinkler", 10, 10);
    yard.hold(medic, medic.aimAt(FIRE, 16, 10), SECOND);
    assertThat(shield.healthLost()).isZero();
    assertThat(target.healthLost()).isPositive();
  }

  @Test
  void aMineLetsFriendsByAndGoesOffUnderAnEnemy() {
    yard.press(gunner("clinker", 10, 10), Controls.FIRE, 16, 10);
    friend(16, 11);
    yard.run(5 * SECOND);
    assertThat(count(Event.Exploded.class)).isZero();
    UnitView walker = dummy(22, 10);
    yard.hold(walker, Command.move(-Command.FULL, 0), SECOND);
    assertThat(count(Event.Exploded.class)).isOne();
    assertThat(walker.healthLost()).isPositive();
  }

  @Test
  void aSpannerSlowsTheFireOfWhoeverItHits() {
    UnitView jammed = yard.arm(dummy(15, 10), "stapler");
    UnitView free = yard.arm(dummy(15, -4), "stapler");
    for (UnitView each : List.of(jammed, free)) {
      yard.hold(each, each.aimAt(FIRE, 25, each.z()));
    }
    yard.hold(gunner("spanner", 10, 10), FIRE, 4 * SECOND);
    assertThat(jammed.ammo()).isGreaterThan(free.ammo() + 3);
  }

  @Test
  void aSteamHammerFiresThreeAfterARestAndThenOneAtATime() {
    UnitView target = yard.setHealth(yard.addUnit(THEM, "bollard", 14, 10), 10_000);
    UnitView smith = gunner("steam-hammer", 10, 10);
    yard.hold(smith, FIRE, Content.BUNDLED.gun("steam-hammer").reload() + 2);
    yard.run(SECOND / 2);
    assertThat(target.healthLost()).isEqualTo(4 * damage("steam-hammer"));
  }

  @Test
  void aModCanPutThePartsTogetherAfresh() {
    yard = Scenario.inYard("define weapon nettle like beehive stings 30 damage 1 jam 40 chill 200");
    UnitView victim = dummy(16, 10);
    yard.press(gunner("nettle", 10, 10), Controls.FIRE, 16, 10);
    assertThat(yard.runUntil(() -> count(Event.Frozen.class) > 0, 2 * SECOND)).isTrue();
    assertThat(victim.healthLost()).isOne();
  }
}
