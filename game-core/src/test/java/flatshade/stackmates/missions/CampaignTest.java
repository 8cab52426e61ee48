package flatshade.stackmates.missions;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.play.Setup;
import flatshade.stackmates.Library;
import flatshade.stackmates.Stackmates;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CampaignTest {
  static List<String> missions() {
    return Library.ids(Library.missions());
  }

  private static Stackmates start(String mission, String player) {
    return Stackmates.start(Setup.EMPTY.with("mission", mission).with("teams", player));
  }

  @ParameterizedTest
  @MethodSource("missions")
  void theHardBotWinsFromThePlayersSide(String mission) {
    Stackmates game = start(mission, "hard");
    assertThat(game.playOut()).as(game.verdict()).containsExactly(game.observer().team(0));
  }

  @ParameterizedTest
  @MethodSource("missions")
  void anIdlePlayerIsNotCarriedByTheTeam(String mission) {
    Stackmates game = start(mission, "you");
    assertThat(game.playOut()).isNotEmpty().doesNotContain(game.observer().team(0));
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
          .hasSizeBetween(10, 50);
      assertThat(game.match().seats).extracting(seat -> seat.unit).hasSize(2).doesNotContainNull();
      introduced.add(mission.introduces());
    }
    assertThat(introduced).hasSameSizeAs(missions()).doesNotContain("");
  }
}
