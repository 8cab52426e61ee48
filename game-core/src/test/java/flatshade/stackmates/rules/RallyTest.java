package flatshade.stackmates.rules;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.play.Setup;
import flatshade.engine.world.text.WorldText;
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

  @Test
  void anArenaSaysWhatARallySendsInLastTeamStandingAlone() {
    rally("last-team", "last-team crew 1 vehicles 2 supplies 25");

    assertThat(yard.team(US).units()).hasSize(3).allMatch(unit -> unit.ammo() == 4);
    assertThat(yard.vehicles()).hasSize(2).allMatch(tug -> tug.health() * 4 == tug.maxHealth());

    rally("posts", "last-team crew 1 vehicles 2 supplies 25");

    assertThat(yard.team(US).units()).hasSize(5).allMatch(unit -> unit.ammo() == 16);
    assertThat(yard.vehicles()).hasSize(1).allMatch(tug -> tug.healthLost() == 0);
  }

  @Test
  void anArenaSaysHowLongAFreeTrooperTakes() {
    start("last-team", "last-team reinforcement-ticks 600");
    UnitView lost = yard.team(US).units().get(0);
    yard.wear(lost, lost.health());

    yard.run(590);
    assertThat(yard.team(US).units()).hasSize(1);
    yard.run(20);
    assertThat(yard.team(US).units()).hasSize(2);
  }

  private void start(String mode, String rows) {
    yard =
        Scenario.of(
            Stackmates.start(
                Setup.EMPTY.with("teams", "idle,idle").with("mode", mode),
                WorldText.parse(
                    "mod",
                    "flatshade 1; rules stackmates; arena harbour; " + rows + "; area a {\n}")));
  }

  private void rally(String mode, String rows) {
    start(mode, rows);
    BuildingView base = Objects.requireNonNull(yard.team(US).base());
    yard.wear(base, base.maxHealth() / 2 + 1);
    yard.run(Content.BUNDLED.balance.rallyWarningTicks + 1);
  }
}
