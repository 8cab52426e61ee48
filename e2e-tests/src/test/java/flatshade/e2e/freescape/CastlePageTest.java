package flatshade.e2e.freescape;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.Locator;
import flatshade.e2e.support.BrowserTest;
import flatshade.e2e.support.FakeGamepad;
import flatshade.e2e.support.GamePage;
import org.junit.jupiter.api.Test;

/** Castle Master's rules in the page, in a hall of our own that passes for a game file's. */
class CastlePageTest extends BrowserTest {
  private static final int LEFT_BUMPER = 4;
  private static final int RIGHT_BUMPER = 5;

  private static final String HALL =
      """
      flatshade 1
      title "Hall"
      rules castle-master
      platform cpc
      twins
      spirits 1
      riddle 128 "What has keys" "and no locks?"
      area hall {
        box at 0 0 0 size 127 1 127 colour grey
        entrance at 64 1 64
        marker spirit named ghost at 0 0 0
        box at 63 1 66 size 3 3 1 colour red {
          on use: print 128
          on shot: if ghost is shown { destroy ghost; increase 28 }; require bit 32 is set; set bit 31
        }
      }
      """;

  private GamePage hall(boolean onPhone, String parameters) {
    site.add("hall.world", HALL.getBytes(UTF_8));
    return play(
        newPage(onPhone ? phone(740, 360) : desktop()),
        "game=freescape&world=hall.world" + parameters);
  }

  private static void tap(GamePage game, String label) {
    game.find(".touch-button").filter(new Locator.FilterOptions().setHasText(label)).tap();
  }

  private static void awaitGait(GamePage game, String gait) {
    assertThat(game.find(".console")).containsText(gait);
  }

  @Test
  void keysChooseGaitsReadARiddleAndStoneASpiritAndThePrincessWins() {
    GamePage game = hall(false, "");
    assertThat(game.find(".opening")).containsText("Your twin");
    assertThat(game.find(".warning")).containsText("spirit");

    awaitGait(game.press("Digit1"), "Crawling");
    awaitGait(game.press("KeyR"), "Walking");
    awaitGait(game.press("KeyV").until("s.style === 'classic'").press("Digit3"), "Running");
    game.press("KeyE").until("s.paused");
    assertThat(game.find(".writing")).hasText("What has keys and no locks?");
    game.press("KeyE").until("!s.paused").ticks(2).press("Space").until("s.progress === 1");
    assertThat(game.find(".goal")).hasText("1 of 1 spirits slain");
    assertThat(game.find(".warning")).isEmpty();

    game.press("Escape").button("New game").click();
    game.button("Play as the princess").click();
    game.until("s.progress === 0 && !s.paused").ticks(2).press("Space").until("s.ended");
    assertThat(game.find(".ending")).containsText("your brother");
  }

  @Test
  void aGamepadsBumpersChangeGait() {
    GamePage game = hall(false, "");
    FakeGamepad pad = new FakeGamepad(game.page(), 0);

    pad.tap(LEFT_BUMPER);
    awaitGait(game, "Walking");
    pad.tap(RIGHT_BUMPER);
    awaitGait(game, "Running");
  }

  @Test
  void aPhonesButtonsChangeGaitAndThrow() {
    GamePage game = hall(true, "&character=princess");

    tap(game, "Slower");
    game.until("s.message === 'Walking'");
    tap(game, "Throw");
    assertThat(game.until("s.ended").find(".ending")).containsText("your brother");
  }
}
