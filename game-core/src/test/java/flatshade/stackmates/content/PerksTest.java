package flatshade.stackmates.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import flatshade.engine.play.Setup;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.pad.Recipe;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PerksTest {
  private static final Setup DUEL = Setup.EMPTY.with("teams", "hard,hard").with("seed", 3);

  static Stream<String> perks() {
    return Ids.all(Content.BUNDLED.perks).stream();
  }

  @ParameterizedTest
  @MethodSource("perks")
  void everyPerkChangesTheMatch(String perk) {
    Recipe shape = Ids.find(perk, Content.BUNDLED.perks).recipe();
    Setup duel = DUEL.with("teams", shape == null ? "hard,idle" : "only-" + shape.id() + ",idle");
    Stackmates plain = Stackmates.start(duel);
    Stackmates perked = Stackmates.start(duel.with("perks", perk));
    while (plain.hash().equals(perked.hash()) && !plain.ended()) {
      for (int tick = 0; tick < 300; tick++) {
        plain.tick(List.of());
        perked.tick(List.of());
      }
    }

    assertThat(perked.hash()).isNotEqualTo(plain.hash());
  }

  @Test
  void aChangedRecipeIsTheFirstTeamsAlone() {
    Stackmates game = Stackmates.start(DUEL.with("perks", "promotion"));
    List<String> results = new ArrayList<>();
    while (game.ticks() < 3600) {
      game.tick(List.of());
      for (Event event : game.events()) {
        if (event instanceof Event.Opened opened && opened.build().recipe() == Recipe.TEAMMATE) {
          results.add(
              opened.padTeam() + (opened.result().contains("rivet") ? " trooper" : " specialist"));
        }
      }
    }

    assertThat(results).containsOnly("0 specialist", "1 trooper");
  }

  @Test
  void aMisspeltPerkIsRefusedWithTheLikelyOne() {
    assertThatThrownBy(() -> Stackmates.start(DUEL.with("perks", "twinz")))
        .hasMessageContaining("did you mean 'twins'");
  }
}
