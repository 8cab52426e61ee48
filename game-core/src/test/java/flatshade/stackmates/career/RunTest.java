package flatshade.stackmates.career;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.stackmates.Stackmates;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.Perk;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RunTest {
  @ParameterizedTest
  @ValueSource(ints = {1, -77, 2026})
  void aRunClimbsTheLadderWithAChoiceOfThreeNewPerksAfterEachWinAndCanBeLeftAtAnyPoint(int seed) {
    List<Integer> rungs = new ArrayList<>();
    Run run = Run.begin(seed);
    assertThat(run.offered()).isEmpty();

    while (!run.isComplete()) {
      if (run.wins() > 0) {
        List<Perk> offered = run.offered();
        assertThat(offered)
            .hasSize(3)
            .doesNotHaveDuplicates()
            .isEqualTo(Run.read(run.write()).offered());
        assertThat(run.held()).doesNotContainAnyElementsOf(offered);
        run = run.taking(offered.get(1));
      }
      assertThat(run.offered()).isEmpty();
      Stackmates game = Stackmates.start(run.matches().get(run.wins()));
      assertThat(game.match().lineup.perks().all()).hasSize(run.wins());
      assertThat(Stackmates.start(Run.read(run.write()).matches().get(run.wins())).hash())
          .isEqualTo(game.hash());
      rungs.add(Ids.all(Content.BUNDLED.rivals).indexOf(game.match().teams.get(1).player()));
      run = run.won();
    }

    assertThat(rungs).hasSize(5).isSorted().doesNotHaveDuplicates();
  }

  @Test
  void aRunOfVersionOneGoesOnThoughOneOfItsPerksIsUnknown() {
    Run run = Run.read("1,42,2,twins,from-a-later-version");

    assertThat(run.offered()).isEmpty();
    assertThat(run.matches().get(run.wins()).text("perks", "")).isEqualTo("twins");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "2,42,1", "1,42", "1,42,5", "1,x,1", "1,42,-1", "1,99999999999,1"})
  void whatIsNotARunIsNone(String stored) {
    assertThat(Run.read(stored)).isNull();
  }
}
