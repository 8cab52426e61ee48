package flatshade.stackmates.missions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import flatshade.engine.play.Command;
import flatshade.engine.play.Setup;
import flatshade.engine.world.World;
import flatshade.engine.world.text.WorldText;
import flatshade.stackmates.Games;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.content.Stat;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.state.Order;
import flatshade.stackmates.state.Unit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MissionRowsTest extends InAMission {
  @Test
  void goalsComeInOrderAndTheirTextCountsDown() {
    start("goal survive 2 \"Wait\"; goal hold middle 70 \"Stay\"; medal jumps over 0 \"Hop\"");
    assertThat(mission().goalText(team(0))).hasToString("Wait (0:02)");
    play(3, Command.IDLE);
    assertThat(mission().goalText(team(0))).hasToString("Stay (1:10)");
    assertThat(mission().medalMet(game.match())).isFalse();

    play(2.2, NORTH);
    play(70, Command.press(Controls.JUMP));
    assertThat(mission().won(game.match())).isTrue();
    assertThat(mission().medalMet(game.match())).isTrue();
  }

  @Test
  void wavesKeepTheirScheduleAndAreSentAtTheBase() {
    start("goal wipe-out \"Go\"; wave 2 zip at aside with gull after 2 every 3 times 2");
    play(1.9, Command.IDLE);
    assertThat(team(1).size()).isZero();
    assertThat(game.ended()).as("won before the waves came").isFalse();
    play(20, Command.IDLE);
    assertThat(team(1).units).hasSize(4).allMatch(unit -> unit.weapon.id().equals("gull"));
    assertThat(team(1).units).extracting(unit -> unit.order.target()).containsOnly(team(0).base);
  }

  @Test
  void thePlayerCanStartAtASpotWithATeamOfAnySize() {
    World world =
        WorldText.parse(
            "mission.world", YARD.formatted("player at aside size 6; goal survive 9 \"Go\""));
    game = Games.withoutBots(Setup.EMPTY, world);
    assertThat(team(0).units.get(0).distanceTo(12, 0)).isLessThan(1);
    assertThat(team(0).sizeLimit).isEqualTo(6);
  }

  @Test
  void aWaveCanBeSentToHoldASpot() {
    start("goal wipe-out \"Go\"; wave 1 rivet at middle to aside");
    assertThat(team(1).units.get(0).order).isEqualTo(Order.hold(12, 0));
  }

  @Test
  void wavesStopWhenTheirSourceFalls() {
    start(
        "goal survive 60 \"Go\"; building mast at near health 1; wave 1 rivet at aside every 4 while mast");
    play(1, NORTH.pressing(Controls.KICK));
    play(20, Command.IDLE);
    assertThat(team(1).size()).isOne();
  }

  @ParameterizedTest
  @CsvSource({
    "easy, you, 3, easy",
    "normal, you, 4, normal",
    "hard, you, 5, hard",
    "normal, you+you, 5, normal"
  })
  void difficultyAndASecondPlayerChangeNumbersAndWits(
      String difficulty, String teams, int rivals, String bot) {
    Setup setup = Setup.EMPTY.with("difficulty", difficulty).with("teams", teams);
    game = start("goal wipe-out \"Go\"; guard 4 rivet at aside", setup);
    assertThat(team(1).units)
        .hasSize(rivals)
        .allMatch(unit -> unit.maxHealth == Content.BUNDLED.trooper.health(false));
    assertThat(team(1).player()).isEqualTo(bot);
  }

  @Test
  void aGuestSetsOffOnlyInCompany() {
    start("goal escort vip aside \"Go\"; guest patch named vip at middle");
    Unit guest = team(0).units.get(1);
    play(1, Command.IDLE);
    assertThat(guest.order.x()).isZero();
    play(1.5, NORTH.pressing(Controls.SWITCH));
    assertThat(guest.order.x()).isEqualTo(12);
    assertThat(game.match().seatOf(guest)).isNull();
  }

  @Test
  void aCaptiveComesOutOfAWreckedCageAndCountsOnlyWhenHome() {
    start("goal rescue pal near \"Go\"; captive patch named pal at near");
    assertThat(team(0).units).hasSize(1);
    play(30, NORTH.pressing(Controls.KICK));
    assertThat(mission().won(game.match())).isTrue();
    assertThat(team(0).stat(Stat.BUILDINGS_WRECKED)).isOne();
  }

  @Test
  void aStolenVehicleMustBeDrivenToItsSpot() {
    start("goal steal prize middle \"Go\"; vehicle tug named prize at near");
    play(0.4, NORTH);
    play(0.01, Command.press(Controls.ACT));
    assertThat(game.ended()).isFalse();
    play(5, NORTH);
    assertThat(mission().won(game.match())).isTrue();
  }

  @Test
  void rowsCanBringOnlySoMuch() {
    assertThatThrownBy(() -> start("goal survive 9 \"Go\"" + "; crates 10 at near".repeat(41)))
        .hasMessageContaining("only 400 things");
  }

  @Test
  void losingWhatMustBeProtectedFailsTheMission() {
    start(
        "goal survive 60 \"Go\"; goal protect silo \"Mind the silo\"; building silo at near health 1");
    play(2, NORTH.pressing(Controls.KICK));
    assertThat(game.verdict()).isEqualTo("Failed: Mind the silo");
  }

  @Test
  void aBuildThatTheRationCanNoLongerCoverFailsAtOnce() {
    String rows = "rich-drops off; goal build vehicle 1 \"Go\"; crates 2 at aside; player crates ";
    for (int crates : new int[] {5, 6}) {
      World world = WorldText.parse("mission.world", YARD.formatted(rows + crates));
      game = Stackmates.start(Setup.EMPTY.with("teams", "idle"), world);
      play(1, Command.IDLE);
      assertThat(game.verdict()).isEqualTo(crates == 5 ? "Not enough crates are left" : "");
    }
  }
}
