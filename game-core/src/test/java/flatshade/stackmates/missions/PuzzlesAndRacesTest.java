package flatshade.stackmates.missions;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.play.Command;
import flatshade.engine.play.Setup;
import flatshade.engine.world.World;
import flatshade.engine.world.text.WorldText;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.content.Stat;
import flatshade.stackmates.state.Goal;
import flatshade.stackmates.state.Pad;
import flatshade.stackmates.state.Team;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PuzzlesAndRacesTest extends InAMission {
  private static final String PUZZLE =
      "rich-drops off; player units 1 crates 0 puzzle on; goal press plate \"Stand\"; solution rivet;";

  private void startAsWritten(String rows, Setup setup) {
    game = Stackmates.start(setup, WorldText.parse("mission.world", YARD.formatted(rows)));
  }

  @Test
  void botsFollowAPuzzlesSolutionAndAPersonsTeamIsNotToldIt() {
    playOut("beginner", PUZZLE + "crates 2 at near");
    assertThat(game.verdict()).isEqualTo("Mission complete");

    startAsWritten(PUZZLE + "crates 2 at near; crew 1 rivet at aside", Setup.EMPTY);
    play(10, Command.IDLE);
    assertThat(mission().goals(team(0))).allMatch(goal -> goal.kind() == Goal.Kind.PRESS);
    assertThat(team(0).units.get(1).distanceTo(12, 0)).isLessThan(0.1);
  }

  @Test
  void aPuzzleWithTooFewCratesLeftFailsAtOnce() {
    playOut("idle", PUZZLE + "crates 1 at near");
    assertThat(game.verdict()).isEqualTo("Not enough crates are left");
    assertThat(game.ticks()).isLessThan(SECOND);
  }

  @Test
  void aPuzzlesPadGivesNoWeapon() {
    startAsWritten(PUZZLE + "crates 2 at near", Setup.EMPTY);
    Pad pad = requireNonNull(team(0).pad);
    game.match().referee().stack(pad, 0, false);
    assertThat(game.match().offer(pad, pad.builds().get(0), team(0)).refusal)
        .hasToString("No weapons on this job");
  }

  @Test
  void platesCountOnlyWhileTheyAreCovered() {
    start("goal press plate \"Stand\"");
    play(1.1, NORTH);
    assertThat(mission().goalText(team(0))).hasToString("Stand (1/2)");
    play(1, NORTH);
    assertThat(mission().goalText(team(0))).hasToString("Stand (0/2)");
  }

  @Test
  void botsBuildAStackOnEverySpotToBeFortified() {
    playOut("normal", "goal fortify plate \"Dig in\"; crates 3 at near every 10");
    assertThat(game.verdict()).isEqualTo("Mission complete");
    assertThat(team(0).stat(Stat.FIELD_BUILDS)).isGreaterThan(1);
  }

  @Test
  void botsFortifyASpotThatIsCoveredInCrates() {
    playOut("beginner", "goal fortify aside \"Dig in\"; crates 16 at aside; crates 16 at aside");
    assertThat(game.verdict()).isEqualTo("Mission complete");
  }

  @ParameterizedTest
  @ValueSource(strings = {"haul middle 3", "hold middle 5", "build thrown 1"})
  void aRaceIsLostToARivalWhoGetsThereFirst(String race) {
    String goal = "goal race " + race + " \"Go\"";
    playOut("idle", "rival; " + goal);
    assertThat(game.verdict()).isEqualTo("Your rival got there first");
    playOut("easy", goal);
    assertThat(game.verdict()).isEqualTo("Mission complete");
  }

  @ParameterizedTest
  @CsvSource({"easy, dozy", "normal, limpet", "hard, treads"})
  void difficultyMovesARivalAlongTheLadderAndLeavesAnAllyAlone(String difficulty, String rival) {
    World world =
        WorldText.parse(
            "allied.world",
            "flatshade 1; rules stackmates; arena harbour; ally skill fizz; rival skill limpet; goal wipe-out \"Go\"");
    game = Stackmates.start(Setup.EMPTY.with("difficulty", difficulty), world);
    assertThat(game.match().teams).extracting(Team::player).containsExactly("you", rival, "fizz");
    assertThat(team(2).isAlliedWith(team(0))).isTrue();
  }
}
