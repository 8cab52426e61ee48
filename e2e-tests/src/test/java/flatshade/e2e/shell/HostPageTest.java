package flatshade.e2e.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.WaitUntilState;
import flatshade.e2e.support.Fingers;
import flatshade.e2e.support.GamePage;
import flatshade.e2e.support.Site;
import flatshade.e2e.support.Yard;
import flatshade.e2e.support.YardTest;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A game on a long page takes nothing from that page until the visitor chooses it. */
class HostPageTest extends YardTest {
  private static final String LONG =
      "<meta name=viewport content='width=device-width'><div style='height: 3000px'></div>";
  private static final String CHOSEN = "!!game.shadowRoot.querySelector('.chosen')";

  @Test
  void aSwipeScrollsThePageAndOnlyAFinishedTapChoosesTheGame() {
    Page page = host(phone(360, 640), "<div style='height: 300px'></div>" + Yard.ELEMENT + LONG);
    GamePage game = new GamePage(page).ready();
    Fingers fingers = new Fingers(page);

    // Over the picture, and then over the stick.
    for (int x : new int[] {180, 60}) {
      fingers.down(0, x, 460);
      for (int step = 0; step < 6; step++) {
        fingers.slide(0, 0, -15);
      }
      game.until("scrollY > 0");
      // A finger that rests before it lifts leaves the page still.
      page.waitForTimeout(200);
      fingers.up(0);
      assertThat(game.frames().evaluate(CHOSEN)).isEqualTo(false);
      game.until("(scrollY === 0 || scrollTo(0, 0))");
    }
    assertThat(game.number("s.tick")).isZero();

    game.find(".stage").tap();

    assertThat(game.until(CHOSEN).ticks(10).number("s.player.yaw")).isZero();
  }

  @Test
  void theWheelPassesOverAMenuAndKeysReturnWhenTheGameIsScrolledAway() {
    Page page = host(desktop(), Yard.ELEMENT.replace("game=", "menu=main game=") + LONG);
    GamePage game = new GamePage(page).ready();

    page.mouse().move(320, 180);
    wheelUntil(game, "scrollY > 0");
    game.button("Start").click();
    game.ticks(2).press("Escape").until("s.paused");
    page.mouse().move(320, 100);
    wheelUntil(game, "scrollY > 400");

    double scrolled = game.until("!" + CHOSEN).number("scrollY");
    game.press("End").until("scrollY > " + (scrolled + 1000));
  }

  @Test
  void aMatchWaitsForItsPlayerAndOneThatIsWatchedDoesNot() {
    String element =
        "<flatshade-game id=%s game=stackmates quality=lowest style='width:200px;float:left' %s></flatshade-game>";
    Page page =
        host(
            desktop(),
            "<input><br>"
                + element.formatted("played", "teams=you,hard")
                + element.formatted("watched", "teams=easy,hard"));
    GamePage played = new GamePage(page.mainFrame(), "#played").ready();
    GamePage watched = new GamePage(page.mainFrame(), "#watched").ready().ticks(10);
    assertThat(played.evaluate("[s.tick, s.waiting, s.paused]")).isEqualTo(List.of(0, true, false));

    played.find(".stage").click();
    played.ticks(2);
    page.locator("body > input").click();
    double left = played.until("s.waiting").number("s.tick");
    watched.ticks(10);
    assertThat(played.number("s.tick")).isEqualTo(left);

    played.evaluate("game.resume()");
    played.ticks(2);
  }

  @Test
  void aFrameLeavesTheKeyboardAndTheWheelToThePageAroundIt() {
    try (Site other = new Site()) {
      other.add(
          "host.html",
          "<!doctype html><input><br><iframe width=480 height=270 src='"
              + site.url("index.html?" + Yard.QUERY)
              + "'></iframe>"
              + LONG);
      Page page = newPage(desktop());
      List<Route> held = new ArrayList<>();
      page.route("**/page/page.js", held::add);
      page.navigate(
          other.url("host.html"), new Page.NavigateOptions().setWaitUntil(WaitUntilState.COMMIT));
      page.locator("input").click();
      page.waitForCondition(() -> !held.isEmpty());
      held.get(0).resume();
      GamePage game =
          new GamePage(page.querySelector("iframe").contentFrame(), "flatshade-game").ready();

      page.keyboard().type("wasd");
      assertThat(page.locator("input").inputValue()).isEqualTo("wasd");
      assertThat(game.number("s.tick")).isZero();

      page.mouse().move(250, 150);
      page.mouse().wheel(0, 30);
      page.waitForFunction("scrollY > 0");
      page.mouse().click(250, 150);
      walk(game);
    }
  }

  @Test
  void stylesAreReadAsUtf8OnAPageInAnotherEncoding() {
    Page page = newPage(desktop());
    String html = "<!doctype html><script type=module src=flatshade.js></script>" + Yard.ELEMENT;
    site.add("games/freescape.css", ".hud::after { content: '°' }".getBytes(UTF_8));
    page.route(
        "**/latin.html",
        route ->
            route.fulfill(
                new Route.FulfillOptions()
                    .setContentType("text/html; charset=windows-1252")
                    .setBody(html)));
    page.navigate(site.url("latin.html"));

    Object shown =
        new GamePage(page)
            .ready()
            .find(".hud")
            .evaluate("hud => getComputedStyle(hud, '::after').content");

    assertThat(shown).isEqualTo("\"°\"");
  }

  /** A panel that scrolls takes the turns that bring it to its end. */
  private static void wheelUntil(GamePage game, String condition) {
    game.page()
        .waitForCondition(
            () -> {
              game.page().mouse().wheel(0, 120);
              game.page().waitForTimeout(600);
              return game.evaluate(condition).equals(true);
            });
  }
}
