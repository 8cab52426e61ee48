package flatshade.e2e.stackmates;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static flatshade.e2e.support.FakeGamepad.A;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import flatshade.e2e.support.BrowserTest;
import flatshade.e2e.support.FakeGamepad;
import flatshade.e2e.support.GamePage;
import java.util.List;
import org.junit.jupiter.api.Test;

class ComingBackTest extends BrowserTest {
  private static final String TITLE = "game=stackmates&menu=main&quality=lowest";

  /** Stores a text as the game would have. */
  private static void store(Page page, String name, String text) {
    String sealed = "1:" + Integer.toHexString(("1:" + text).hashCode()) + ":" + text;
    page.evaluate(
        "([name, text]) => localStorage.setItem(name, text)", List.of("flatshade:" + name, sealed));
  }

  @Test
  void aRunIsResumedWithThePerkThatWasChosen() {
    GamePage game = play(TITLE);
    store(game.page(), "stackmates/run", "1,42,1");
    game = play(game.page(), TITLE);
    game.button("Run: match 2 of 5").click();
    assertThat(game.find(".run .tile")).hasCount(3);
    String perk = game.find(".run .tile:focus > div").first().textContent();
    new FakeGamepad(game.page(), 0).tap(A);
    assertThat(game.find(".run .note")).containsText(perk);

    game = play(game.page(), TITLE);
    game.button("Run: match 2 of 5").click();
    assertThat(game.find(".run .note")).containsText(perk);
    game.button("Play match 2").click();
    game.until("s.seats?.length === 1 && s.teams[1].player === 'limpet'");
  }

  @Test
  void aFriendsLinkSetsTheDailyMatchAndItsResultEarnsAHatAndIsCopied() {
    Page page = newPage(desktop().setPermissions(List.of("clipboard-read", "clipboard-write")));
    GamePage game = play(page, "daily=2026-12-30&beat=83&speed=200&quality=lowest");
    assertThat(game.find(".notice")).containsText("A friend won this daily match in 1:23");

    game.until("s.ended");
    assertThat(game.find(".results")).containsText("Your friend’s 1:23 still stands");
    assertThat(game.find(".rewards .earned")).containsText("Earned: Traffic Cone!");
    assertThat(game.find(".rewards")).containsText("Next: ");
    // As on plain HTTP.
    page.evaluate("window.board = navigator.clipboard; delete Navigator.prototype.clipboard");
    game.button("Copy my result").click();
    assertThat(game.find(".notice")).containsText("Copied");
    assertThat((String) page.evaluate("board.readText()"))
        .contains(site.url("index.html?game=stackmates&daily=2026-12-30"));

    game = play(page, TITLE);
    game.button("Wardrobe").click();
    assertThat(game.find(".wardrobe [aria-pressed=true]")).containsText("Traffic Cone");
  }
}
