package flatshade.stackmates.rules;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import flatshade.engine.play.Setup;
import flatshade.engine.world.World;
import flatshade.engine.world.text.WorldText;
import flatshade.stackmates.Scenario;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.match.EntityView;
import flatshade.stackmates.match.LoadView;
import flatshade.stackmates.match.PadView;
import flatshade.stackmates.match.UnitView;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.state.Structure;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What an arena can be made of besides still ground: shared and second pads, belts and ferries. */
class MechanicsTest extends InTheYard {
  private static final String BELT =
      "box at 5 0 9 size 12 0.125 2 colour grey; marker belt 2 named on at 6 0.125 10 facing east\n";

  private static final String FERRY =
      """
      box deck at 10 0 8 size 6 0.25 6 colour grey
      animation with deck running { pause 1; slide 8 0 0 in 2 }
      """;

  private PadView padAt(double x) {
    return yard.pads().stream().filter(pad -> pad.x() == x).findFirst().orElseThrow();
  }

  @Test
  void aBuildOnASharedPadIsTheKickersAndIsNoTheft() {
    yard = Scenario.inYard("marker pad at 12 0 10");
    UnitView stacker = friend(10, 10);
    fetch(stacker);
    yard.press(stacker, Controls.ACT);
    assertThat(padAt(12).team()).isNull();
    assertThat(padAt(12).builds())
        .extracting(build -> build.recipe())
        .containsExactly(Recipe.LIGHT);

    kick(enemy(14, 10));

    assertThat(padAt(12).slots()).isZero();
    assertThat(yard.team(THEM).tally("builds")).isOne();
    assertThat(yard.team(THEM).tally("thefts")).isZero();
  }

  @Test
  void aSharedPadGivesNothingToATeamWhoseBaseIsWrecked() {
    yard = Scenario.inYard("marker pad at 12 0 10");
    UnitView stacker = friend(10, 10);
    fetch(stacker);
    yard.press(stacker, Controls.ACT);
    yard.wear(requireNonNull(yard.team(US).base()), 100_000);
    yard.run(2);

    kick(stacker);

    assertThat(count(Event.Refused.class)).isOne();
    assertThat(padAt(12).slots()).isNotZero();
  }

  @Test
  void aSecondPadIsItsTeamsOwnSoTakingFromItIsTheft() {
    yard = Scenario.inYard("marker pad 1 at 12 0 10");
    UnitView stacker = friend(10, 10);
    fetch(stacker);
    yard.press(stacker, Controls.ACT);

    kick(enemy(14, 10));

    assertThat(padAt(12).team()).isEqualTo(yard.team(US));
    assertThat(yard.team(THEM).tally("thefts")).isOne();
  }

  @Test
  void aBeltCarriesUnitsCratesAndVehiclesAtItsSpeedUntilTheyAreOff() {
    yard = Scenario.inYard(BELT);
    List<EntityView> riders =
        List.of(friend(6, 10), yard.addCrate(8, 10), yard.addVehicle(US, "dinghy", 11, 10));
    UnitView bystander = friend(6, 13);

    yard.run(SECOND);
    assertThat(riders)
        .extracting(each -> Math.round(each.x() * 10))
        .containsExactly(80L, 100L, 130L);
    assertThat(bystander.x()).isEqualTo(6);

    yard.run(10 * SECOND);
    assertThat(riders.get(2).x()).isBetween(17.0, 21.0);
  }

  @Test
  void hidingItsMarkerStopsABelt() {
    yard = Scenario.inYard(BELT + "on timer: hide on");
    LoadView crate = yard.addCrate(8, 10);

    yard.run(3 * SECOND);

    assertThat(crate.x()).isCloseTo(10, within(0.1));
  }

  @Test
  void aFerryCarriesAPadWithItsCratesAndAllWhoStandOnIt() {
    yard = Scenario.inYard(FERRY + "marker pad 1 at 14 0.25 11");
    PadView pad = padAt(14);
    UnitView rider = friend(12, 11);
    LoadView crate = fetch(rider);
    yard.press(rider, Controls.ACT);
    double fromPad = rider.x() - pad.x();
    UnitView ashore = friend(12, 16);

    yard.run(3 * SECOND);

    assertThat(pad.x()).isCloseTo(22, within(1e-9));
    assertThat(crate.x()).isBetween(21.0, 23.0);
    assertThat(rider.x() - pad.x()).isCloseTo(fromPad, within(0.05));
    assertThat(ashore.x()).isEqualTo(12);
  }

  @Test
  void aLiftRaisesItsRiderAndAMovingWallPushesAndTouches() {
    yard =
        Scenario.inYard(
            """
        box cage at 10 0 8 size 3 0.25 3 colour grey
        animation with cage running { slide 0 4 0 in 1; do: sound 3 }
        box ram at 10 0 14 size 1 3 4 colour grey { on touch: shield -7 }
        animation with ram running: slide 5 0 0 in 1
        """);
    UnitView rider = friend(11.5, 9.5);
    UnitView pushed = friend(12, 16);
    int health = pushed.health();

    yard.run(2 * SECOND);

    assertThat(rider.y()).isCloseTo(4.25, within(0.01));
    assertThat(pushed.x()).isBetween(16.0, 17.0);
    assertThat(pushed.health()).isEqualTo(health - 7);
    assertThat(count(Event.Sounded.class)).isOne();
  }

  @Test
  void aMarkerThatCannotWorkIsRefusedWithItsCause() {
    assertThatThrownBy(() -> Scenario.inYard("marker belt at 5 3 5"))
        .hasMessageContaining("on top of a box");
    assertThatThrownBy(() -> Scenario.inYard("marker belt 9 at 5 0 5"))
        .hasMessageContaining("from 1 to 5");
    assertThatThrownBy(() -> Scenario.inYard("repeat 2 by 6 0 0: marker pad 1 at 5 0 9"))
        .hasMessageContaining("already has 2 pads");
    assertThatThrownBy(() -> Scenario.inYard("favours heavy tug"))
        .hasMessageContaining("can be followed by a pick");
  }

  @Test
  void anArenaSetsThePaceOfLastTeamStandingAndOfNothingElse() {
    Setup pass = Setup.EMPTY.with("arena", "pass");
    World raid =
        WorldText.parse(
            "raid",
            "flatshade 1; rules stackmates; arena pass; goal survive 9 \"Wait\"; area a {\n}");
    Match siege = Stackmates.start(pass).match();
    int usual = siege.balance.baseHealth;

    assertThat(siege.limitTicks()).isEqualTo(480 * SECOND);
    assertThat(siege.structures).allMatch(base -> base.health > usual);
    assertThat(Stackmates.start(pass.with("mode", "posts")).match().structures)
        .allMatch(base -> base.health == usual);
    assertThat(Stackmates.start(Setup.EMPTY, raid).match().arena.favour()).isNull();
  }

  @Test
  void sandbagsAddHalfToABaseWhateverHealthTheArenaGivesIt() {
    for (String arena : List.of("harbour", "pass", "drift")) {
      List<Structure> bases =
          Stackmates.start(Setup.EMPTY.with("arena", arena).with("perks", "sandbags"))
              .match()
              .structures;

      assertThat(bases.get(0).health).as(arena).isEqualTo(bases.get(1).health * 3 / 2);
    }
  }
}
