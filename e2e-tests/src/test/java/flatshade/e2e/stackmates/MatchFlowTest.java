package flatshade.e2e.stackmates;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import flatshade.e2e.support.BrowserTest;
import flatshade.e2e.support.GamePage;
import java.util.List;
import org.junit.jupiter.api.Test;

class MatchFlowTest extends BrowserTest {
  private static final String ARENA =
      """
      flatshade 1
      rules stackmates
      colour ground #F7DFB2
      area yard {
        box at 80 -1 -12 size 40 1 24 colour ground
        marker base 1 at 85 0 0 facing east
        marker pad 1 at 92 0 -6
        marker drop 1 at 92 0 6
        marker base 2 at 115 0 0 facing west
        marker pad 2 at 108 0 6
        marker drop 2 at 108 0 -6
      }
      """;

  @Test
  void aMatchEndsInResultsAndOneKeyStartsTheRematch() {
    GamePage game = play("game=stackmates&teams=you,hard&seconds=30&speed=30&quality=lowest");

    assertThat(game.find(".tally [data-tint=flare] td:visible").first().textContent())
        .isNotEqualTo("0");
    double ticks = game.number("s.tick");
    game.press("Enter", "Escape").until("!s.ended && s.tick < " + ticks);
  }

  @Test
  void theMatchBehindTheTitleIsFollowedByAnotherAndTheMenuStays() {
    GamePage game = play("game=stackmates&menu=main&seed=1&speed=1000&quality=lowest");

    game.until("(window.latest = Math.max(window.latest ?? 0, s.tick)) > s.tick && !s.ended");

    assertThat(game.find(".screen.title").isVisible()).isTrue();
  }

  @Test
  void aDroppedArenaPlaysAtOnceAndAnEditKeepsThePlayersPlace() {
    GamePage game = play("game=stackmates&teams=you,idle&start-size=1&quality=lowest");

    game.drop("yard.world", ARENA.getBytes(UTF_8)).until("s.teams[0].pad.x === 92");
    game.holdUntil("s.player.x > 89", "KeyD").ticks(20);
    double place = game.number("s.player.x");
    edit(game, ARENA.replace("pad 1 at 92", "pad 1 at 94"));
    game.until("s.teams[0].pad.x === 94");
    assertThat(game.number("s.player.x")).isCloseTo(place, within(0.1));

    edit(game, ARENA.replace("pad 1 at 92", "pad 1 at here"));
    assertThat(game.notice()).contains("yard.world").contains("7");
    assertThat(game.ticks(5).number("s.teams[0].pad.x")).isEqualTo(94);
  }

  private static void edit(GamePage game, String text) {
    game.page()
        .evaluate(
            "([text]) => document.querySelector('flatshade-game')"
                + ".open(new File([text], 'yard.world'), {edit: true})",
            List.of(text));
  }
}
