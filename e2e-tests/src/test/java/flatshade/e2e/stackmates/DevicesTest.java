package flatshade.e2e.stackmates;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import flatshade.e2e.support.BrowserTest;
import flatshade.e2e.support.FakeGamepad;
import flatshade.e2e.support.Fingers;
import flatshade.e2e.support.GamePage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each starts in the home drop zone, with a crate in reach. */
class DevicesTest extends BrowserTest {
  private static final String BY_THE_CRATES =
      "game=stackmates&teams=you,idle&start-size=1&quality=lowest&at=-13,-16";
  private static final String THROWN_EAST =
      "s.crates.some(crate => crate.x > s.player.x + 4 && crate.x < -4)";
  private static final int X = 2;
  private static final int RIGHT_TRIGGER = 7;

  @Test
  void theMouseAimsAThrow() {
    GamePage game = play(BY_THE_CRATES);
    game.until("s.player.action === 'lift'").press("KeyE").until("s.player.carrying");

    game.page().mouse().click(470, 190);

    game.until(THROWN_EAST);
  }

  @Test
  void aGamepadLiftsAimsAndThrowsWithItsOwnPrompts() {
    GamePage game = play(BY_THE_CRATES);
    FakeGamepad pad = new FakeGamepad(game.page(), 0);
    game.until("s.player.action === 'lift'");

    pad.tap(X);
    game.until("s.player.carrying").frames();
    assertThat(game.find(".prompt .cap:visible").allTextContents()).containsExactly("X", "RT");
    pad.axis(2, 1).tap(RIGHT_TRIGGER);

    game.until(THROWN_EAST);
  }

  @ParameterizedTest
  @CsvSource({"640, 320", "360, 640"})
  void fingersLiftDragToThrowAndRun(int width, int height) {
    GamePage game = play(newPage(phone(width, height)), BY_THE_CRATES);
    Fingers fingers = new Fingers(game.page());
    game.until("s.player.action === 'lift'");

    fingers.down(1, button(game, "Use")).up(1);
    game.until("s.player.carrying");
    fingers.down(1, button(game, "Fire")).slide(1, 45, 0);
    assertThat(game.ticks(10).evaluate("s.player.carrying")).isEqualTo(true);
    fingers.up(1);
    game.until(THROWN_EAST);

    double start = game.number("s.player.z");
    fingers.down(2, game.find(".touch-stick")).slide(2, 0, -48);
    game.until("s.player.z > " + (start + 0.5));
  }

  private static Locator button(GamePage game, String label) {
    return game.find(".touch-button:text-is('" + label + "')");
  }
}
