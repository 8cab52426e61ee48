package flatshade.stackmates.rules;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.play.Setup;
import flatshade.stackmates.Scenario;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.match.BuildingView;
import flatshade.stackmates.match.UnitView;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;

class RallyTest extends InTheYard {
  @Test
  void aBaseThatFallsBelowHalfWarnsAndThenThrowsBackWhoeverStayed() {
    yard = Scenario.of(Stackmates.start(Setup.EMPTY.with("teams", "idle,idle")));
    BuildingView base = Objects.requireNonNull(yard.team(US).base());
    UnitView lingerer = yard.arm(dummy(base.x() + 5, base.z() - 2), "stapler");
    UnitView wary = dummy(base.x() + 14, base.z() + 4);
    yard.wear(base, base.maxHealth() / 2 + 1);
    yard.run(1);
    int health = base.health();

    yard.hold(
        lingerer,
        lingerer.aimAt(FIRE, base.x(), base.z()),
        Content.BUNDLED.balance.rallyWarningTicks - 1);
    assertThat(List.of(base.health(), lingerer.healthLost(), count(Event.RallyWarned.class)))
        .containsExactly(health, 0, 1);
    yard.run(1);
    assertThat(lingerer.healthLost()).isEqualTo(Content.BUNDLED.balance.rallyDamage);
    assertThat(wary.healthLost()).isZero();
    assertThat(yard.team(US).units())
        .hasSizeGreaterThan(2)
        .extracting(UnitView::weapon)
        .containsOnly("drainpipe");
    assertThat(yard.vehicles()).as("for the first base to rally").hasSize(1);
  }
}
