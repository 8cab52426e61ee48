package flatshade.stackmates.rules;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.play.Command;
import flatshade.engine.play.Setup;
import flatshade.stackmates.Scenario;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.match.LoadView;
import flatshade.stackmates.match.UnitView;
import java.util.List;
import org.junit.jupiter.api.Test;

class FixturesTest extends InTheYard {
  @Test
  void aShotBarrelHurtsEveryoneNearSetsOffTheNextAndComesBack() {
    yard = Scenario.inYard("marker fixture barrel at 15 0 10; marker fixture barrel at 17 0 10");
    List<UnitView> bystanders = List.of(friend(15, 12), dummy(19, 10));
    yard.hold(
        gunner("stapler", 10, 10),
        Command.press(Controls.FIRE).aiming(Controls.aimUnits(5), 0),
        SECOND / 2);
    yard.run(SECOND);
    assertThat(count(Event.FixtureBroken.class)).isEqualTo(2);
    assertThat(bystanders).allMatch(unit -> unit.healthLost() > 20);

    yard.run(Content.BUNDLED.fixtures.get(0).returns());
    assertThat(yard.kick(friend(13.8, 10)).verb()).isEqualTo("hit");
  }

  @Test
  void aLockerThatIsKickedApartGivesAPickup() {
    yard = Scenario.inYard("marker fixture locker at 11.6 0 10");
    UnitView looter = friend(10, 10);
    kick(looter);
    assertThat(yard.pickups()).isEmpty();
    kick(looter);
    assertThat(yard.pickups()).hasSize(1);
  }

  @Test
  void wildlifeCarriesOffACrateThatNobodyIsWatchingUnlessItIsShot() {
    yard = Scenario.of(Stackmates.start(Setup.EMPTY.with("teams", "idle,idle")));
    assertThat(yard.runUntil(() -> count(Event.Snatched.class) == 1, 60 * SECOND)).isTrue();
    LoadView taken =
        yard.crates().stream()
            .filter(crate -> crate.state().equals("hauled"))
            .findFirst()
            .orElseThrow();
    byte[] justTaken = yard.game().snapshot();
    assertThat(yard.runUntil(taken::loose, 20 * SECOND)).isTrue();
    assertThat(taken.distanceTo(0, 0)).as("from the nest").isLessThan(1);

    yard.game().restore(justTaken);
    UnitView guard = yard.arm(friend(taken.x() - 1, taken.z() - 1), "lighthouse");
    yard.press(guard, Controls.FIRE, taken.x(), taken.z());
    assertThat(taken.loose()).isTrue();
  }
}
