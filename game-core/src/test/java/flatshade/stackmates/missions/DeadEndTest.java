package flatshade.stackmates.missions;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.play.Setup;
import flatshade.engine.resources.Bundled;
import flatshade.engine.world.text.WorldText;
import flatshade.stackmates.Scenario;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.rules.Match;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The bundled puzzles, spoilt in the ways that a player would spoil them. */
class DeadEndTest {
  private static final String DEAD_END = "No way is left to solve this";
  private static final int SECOND = Match.TICKS_PER_SECOND;

  /** Has a bot play a puzzle whose text misleads it. */
  private static Stackmates misled(String puzzle, String right, String wrong) {
    String text = Bundled.text("/flatshade/stackmates/missions/" + puzzle + ".world");
    return Stackmates.start(
        Setup.EMPTY.with("teams", "hard").with("seconds", 120),
        WorldText.parse(puzzle, text.replace(right, wrong)));
  }

  private static String goal(Stackmates game) {
    return game.match().mode().goalText(game.match().teams.get(0)).toString();
  }

  @ParameterizedTest
  @CsvSource({
    "cold-call, sweet-spot 1 at 6 0 2, sweet-spot 1 at 2 0 -4",
    "cold-call, solution stack sweet-spot, solution rivet",
    "spring-chickens, with spring, with powder",
    "top-shelf, solution zip, solution rivet"
  })
  void aSpoiltPuzzleSaysSoAndThenEnds(String puzzle, String right, String wrong) {
    Stackmates game = misled(puzzle, right, wrong);
    while (!game.ended() && !goal(game).startsWith(DEAD_END)) {
      game.tick(List.of());
    }
    assertThat(goal(game)).isEqualTo(DEAD_END + " (0:15)");
    int told = game.ticks();
    game.playOut();
    assertThat(game.verdict()).isEqualTo(DEAD_END);
    assertThat(game.ticks() - told).isEqualTo(15 * SECOND);
  }

  @ParameterizedTest
  @ValueSource(strings = {"many-hands", "cold-call", "spring-chickens", "top-shelf"})
  void noneIsSaidOnTheWayToASolution(String puzzle) {

    Stackmates game =
        Stackmates.start(Setup.EMPTY.with("mission", puzzle).with("teams", "beginner"));
    while (!game.ended()) {
      game.tick(List.of());
      assertThat(goal(game)).doesNotStartWith(DEAD_END);
    }
    assertThat(game.verdict()).isEqualTo("Mission complete");
  }

  @Test
  void aSecondPlayerLeavesCratesForASecondTry() {
    Stackmates game =
        Stackmates.start(Setup.EMPTY.with("mission", "cold-call").with("teams", "you+you"));
    Scenario.of(game).run(5 * SECOND);
    Match match = game.match();
    match.crates.subList(0, 2).forEach(crate -> crate.moveTo(0, -20, 30));
    match.crates.subList(0, 2).forEach(crate -> crate.grounded = false);
    Scenario.of(game).run(5 * SECOND);

    assertThat(match.crates).hasSize(2);
    assertThat(goal(game)).startsWith("Silence both masts");
  }
}
