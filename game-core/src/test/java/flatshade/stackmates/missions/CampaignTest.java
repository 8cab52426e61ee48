package flatshade.stackmates.missions;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.play.Setup;
import flatshade.stackmates.Library;
import flatshade.stackmates.Stackmates;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CampaignTest {
  private static final int TRIES = 6;

  static List<String> missions() {
    return Library.ids(Library.missions());
  }

  private static Stackmates start(String mission, String player) {
    return Stackmates.start(Setup.EMPTY.with("mission", mission).with("teams", player));
  }

  /**
   * A change to the rules deals different games, so it gets several tries. The bench has the rates.
   */
  @ParameterizedTest
  @MethodSource("missions")
  void theHardBotCanWinFromThePlayersSide(String mission) {
    List<String> losses = new ArrayList<>();
    for (int seed = 1; seed <= TRIES; seed++) {
      Stackmates game =
          Stackmates.start(
              Setup.EMPTY.with("mission", mission).with("teams", "hard").with("seed", seed));
      if (game.playOut().contains(game.observer().team(0))) {
        return;
      }
      losses.add(game.verdict());
    }
    throw new AssertionError("Lost every time: " + losses);
  }

  /** One mission for each kind of first goal. The bench tries them all. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "first-shift",
        "many-hands",
        "the-backlog",
        "cold-storage",
        "harvest-festival",
        "rush-hour"
      })
  void anIdlePlayerIsNotCarriedByTheTeam(String mission) {
    Stackmates game = start(mission, "you");
    assertThat(game.playOut()).isNotEmpty().doesNotContain(game.observer().team(0));
  }

  @Test
  void atLeastHalfAreAgainstARivalWhoBuilds() {
    assertThat(missions())
        .filteredOn(id -> start(id, "you").match().teams.get(1).baseStands())
        .hasSizeGreaterThanOrEqualTo(missions().size() / 2);
  }

  @Test
  void eachHasABriefingAMedalSomethingNewAndRoomForTwo() {
    Set<String> introduced = new HashSet<>();
    for (String id : missions()) {
      Stackmates game = start(id, "you+you");
      Mission mission = requireNonNull(game.mission());
      assertThat(mission.briefing()).as(id).hasSize(2);
      assertThat(mission.medalText()).as(id).isNotEmpty();
      assertThat(mission.goalText(game.match().teams.get(0)))
          .as(id)
          .asString()
          .hasSizeBetween(10, 60);
      assertThat(game.match().seats).extracting(seat -> seat.unit).hasSize(2).doesNotContainNull();
      introduced.add(mission.introduces());
    }
    assertThat(introduced).hasSameSizeAs(missions()).doesNotContain("");
  }
}
