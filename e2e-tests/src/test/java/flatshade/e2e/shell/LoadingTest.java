package flatshade.e2e.shell;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import flatshade.e2e.support.GamePage;
import flatshade.e2e.support.Yard;
import flatshade.e2e.support.YardTest;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Getting into a game, and being told clearly when that cannot be done. */
class LoadingTest extends YardTest {
  private static final String MARKUP = "<img src=x onerror=alert(1)>";

  @Test
  void javaScriptTakesOverWhenWebAssemblyFails() {
    site.add("games/freescape.wasm", "not a module");

    assertThat(play(Yard.QUERY + "&runtime=wasm").ticks(1).evaluate("s.runtime")).isEqualTo("js");
  }

  @Test
  void progressShowsAtOnceAndAFailedDownloadIsExplained() {
    Page page = newPage(desktop());
    List<Route> held = new ArrayList<>();
    page.route("**/games/freescape.js", held::add);
    page.navigate(site.url("?runtime=js&" + Yard.QUERY));
    GamePage game = new GamePage(page);
    assertThat(
            game.find(".loading").evaluate("stage => getComputedStyle(stage, '::after').content"))
        .asString()
        .contains("Loading");

    page.waitForCondition(() -> !held.isEmpty());
    held.get(0).abort();

    assertThat(game.failure()).contains("could not be downloaded");
  }

  @Test
  void aBrowserThatRefusesWebGlIsToldWhatToDo() {
    Page page = newPage(desktop());
    page.addInitScript("HTMLCanvasElement.prototype.getContext = () => null");
    for (String game : List.of("stackmates", "freescape")) {
      page.navigate(site.url("?game=" + game));
      assertThat(new GamePage(page).failure()).contains("WebGL2", "graphics acceleration");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "world=absent.sna, 404",
    "world=borehol, Did you mean \"borehole\"?",
    "game=stakmates, Did you mean \"stackmates\"?",
    "game=stackmates&quality=lowst, Did you mean \"lowest\"?",
    "game=freescape&runtime=flash, no runtime",
    "game=freescape&speed=0, speed must be",
    "game=freescape&replay=yard.world, replay"
  })
  void aWrongParameterIsNamedAndNotOfferedAgain(String query, String cause) {
    Page page = newPage(desktop());
    page.navigate(site.url("?" + query));

    GamePage game = new GamePage(page);
    assertThat(game.failure()).contains(cause);
    assertThat(game.button("Try again").count()).isZero();
  }

  @Test
  void aWorldThatCouldNotBeReachedCanBeTriedAgain() {
    Page page = newPage(desktop());
    page.route("**/folder/yard.world", Route::abort, new Page.RouteOptions().setTimes(1));
    page.navigate(site.url("?" + Yard.QUERY));
    GamePage game = new GamePage(page);
    assertThat(game.failure()).contains("could not be fetched");

    game.button("Try again").click();

    game.until("s.world === 'Yard'");
  }

  @Test
  void namesFromALinkOrAWorldStayText() {
    site.add("yard.world", Yard.TEXT.replace("area yard {", "area yard \"" + MARKUP + "\" {"));
    GamePage game = play(Yard.QUERY + "&onclick=window.ran=1&style=modern");
    game.page().mouse().click(300, 200);
    assertThat(game.find(".hud").textContent()).containsIgnoringCase(MARKUP);
    assertThat(game.find("img").count()).isZero();
    assertThat(game.page().evaluate("window.ran")).isNull();

    game.page().navigate(site.url("?game=" + MARKUP));

    assertThat(game.failure()).contains(MARKUP);
  }

  @Test
  void aFileDroppedOnTheLandingPageGoesToItsOwnGame() throws IOException {
    Page page = newPage(desktop());
    page.navigate(site.url(""));
    GamePage.drop(page.locator(".own"), "yard", Yard.TEXT.getBytes(StandardCharsets.UTF_8));
    GamePage game = new GamePage(page).ready().until("s.game === 'freescape' && s.tick > 0");

    try (InputStream harbour =
        getClass().getResourceAsStream("/flatshade/stackmates/arenas/harbour.world")) {
      game.drop(
          "arena.txt",
          new String(harbour.readAllBytes(), StandardCharsets.UTF_8)
              .getBytes(StandardCharsets.UTF_16));
    }
    game.until(
        "s.game === 'stackmates' && s.tick > 0 && game.shadowRoot.querySelectorAll('canvas').length === 1");

    game.drop("holiday.jpg", new byte[] {-1, -40, -1, -32, 0, 16});
    assertThat(game.notice()).contains("JPEG");
    assertThat(game.ticks(2).evaluate("s.game")).isEqualTo("stackmates");
  }

  /** The trap is a module whose one function, {@code f}, is the instruction "unreachable". */
  @ParameterizedTest
  @CsvSource({"js, null, TypeError", "wasm, null, TypeError", "wasm, trap, unreachable"})
  void anUnexpectedFaultShowsAMessageAndLeavesSavesWhole(
      String runtime, String broken, String fault) {
    GamePage game = play(Yard.QUERY + "&runtime=" + runtime).press("Escape");
    game.button("Settings").click();
    game.press("ArrowLeft", "Escape", "Escape").ticks(1);
    Object stored = game.evaluate("JSON.stringify(localStorage)");

    game.evaluate(
        """
        WebAssembly.instantiate(
          Uint8Array.from(atob('AGFzbQEAAAABBAFgAAADAgEABwUBAWYAAAoFAQMAAAs='), c => c.charCodeAt(0))
        ).then(({instance: {exports: {f: trap}}}) => {
          game.shadowRoot.querySelector('canvas').getContext('webgl2').clear = %s;
        })"""
            .formatted(broken));

    assertThat(game.failure()).contains("unexpected fault");
    assertThat(game.evaluate("JSON.stringify(localStorage)"))
        .isEqualTo(stored)
        .asString()
        .contains(":2,70");
    assertThat(pageErrors).singleElement().asString().contains(fault);
    pageErrors.clear();
    game.button("Try again").click();
    walk(game.ready());
  }
}
