package flatshade.e2e.shell;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import flatshade.e2e.support.GamePage;
import flatshade.e2e.support.OnBothRuntimes;
import flatshade.e2e.support.Site;
import flatshade.e2e.support.Yard;
import flatshade.e2e.support.YardTest;
import flatshade.engine.play.Setup;
import flatshade.freescape.styles.modern.Driver;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class EmbeddingTest extends YardTest {
  private static final String SPACER = "<div style='height: 3000px'></div>";

  @Test
  void loadsNoGameCodeUntilItIsNearTheViewport() {
    Page page = host(desktop(), SPACER + Yard.ELEMENT);
    GamePage game = new GamePage(page);
    page.waitForFunction(
        "document.querySelector('flatshade-game').shadowRoot?.querySelector('link').sheet");
    game.frames().frames();
    assertThat(site.requests()).noneMatch(path -> path.startsWith("games/"));

    page.locator("flatshade-game").scrollIntoViewIfNeeded();

    game.ready();
    assertThat(site.requests())
        .contains("games/freescape.wasm")
        .noneMatch(path -> path.contains("stackmates") || path.equals("games/freescape.js"));
  }

  @OnBothRuntimes
  void leavesTheHostsKeysScrollingStylesAndGlobalsAloneUntilItIsChosen(String runtime) {
    Page page =
        host(
            desktop(),
            "<script>const before = Object.keys(window)</script><style>* {color: red}</style><input>"
                + Yard.ELEMENT.replace("game=", "runtime=" + runtime + " game=")
                + SPACER);
    GamePage game = new GamePage(page).ready();
    double start = game.number("s.player.z");
    game.evaluate("game.resume()");

    page.locator("body > input").pressSequentially("wasd");
    assertThat(page.locator("body > input").inputValue()).isEqualTo("wasd");
    assertThat(game.ticks(5).number("s.player.z")).isEqualTo(start);
    assertThat(
            page.evaluate(
                "Object.keys(window).filter(name => !before.includes(name) && !name.startsWith('__'))"))
        .isEqualTo(List.of());
    assertThat(page.evaluate("document.styleSheets.length")).isEqualTo(1);

    page.mouse().click(300, 150);
    walk(game);
    game.press("Space", "ArrowDown", "PageDown", "End").ticks(10);
    assertThat(page.evaluate("scrollY")).isEqualTo(0);
  }

  @OnBothRuntimes
  void twoShareAPageAndRemovingOneFreesIt(String runtime) {
    String element =
        Yard.ELEMENT.replace(
            "game=", "runtime=" + runtime + " style='width:300px;float:left' id=ID game=");
    Page page = host(desktop(), element.replace("ID", "a") + element.replace("ID", "b"));
    GamePage first = new GamePage(page.mainFrame(), "#a").ready();
    GamePage second = new GamePage(page.mainFrame(), "#b").ready();

    first.evaluate("game.focus()");
    walk(first);
    assertThat(second.number("s.player.z")).isLessThan(first.number("s.player.z"));

    assertThat(
            first.evaluate(
                """
        (canvas => {
          window.freed = [new WeakRef(game), new WeakRef(canvas)];
          game.remove();
          return canvas.getContext('webgl2').isContextLost();
        })(game.shadowRoot.querySelector('canvas'))"""))
        .isEqualTo(true);
    second.evaluate("game.focus()");
    walk(second);
    page.waitForCondition(
        () -> {
          page.requestGC();
          return (Boolean) page.evaluate("freed.every(reference => !reference.deref())");
        });
  }

  @Test
  void pausesResumesAndSendsItsEvents() {
    Page page =
        host(
            desktop(),
            Yard.ELEMENT
                + """
        <script>
          const heard = [];
          for (const type of ['ready', 'error'])
            document.querySelector('flatshade-game').addEventListener(type, e => heard.push(type === 'error' ? e.detail.message : type));
        </script>""");
    GamePage game = new GamePage(page).ready();
    game.evaluate("game.resume()");

    game.ticks(1).evaluate("game.pause()");
    double tick = game.until("s.paused").number("s.tick");
    assertThat(game.frames().frames().number("s.tick")).isEqualTo(tick);
    game.evaluate("game.resume()");
    game.ticks(2).evaluate("game.setAttribute('game', 'chess')");

    assertThat(game.failure()).contains("chess", "stackmates, freescape");
    assertThat(page.evaluate("heard")).isEqualTo(List.of("ready", game.failure()));
  }

  @Test
  void sendsEndWithTheFinalState() {
    Driver run = new Driver(Driver.yard(""), Setup.EMPTY.with("world", "yard.world"));
    site.add("short.replay", run.hold(Driver.FORWARD, 9).replay.toText());
    Page page =
        host(
            desktop(),
            """
        <flatshade-game replay=short.replay></flatshade-game>
        <script>document.querySelector('flatshade-game').addEventListener('end', e => window.last = e.detail)</script>""");

    assertThat(page.waitForFunction("window.last && [last.ended, last.tick]").jsonValue())
        .isEqualTo(List.of(true, 9));
  }

  @Test
  void playsFromAnotherOriginUnderAPolicyWithNoInlineScriptOrEval() {
    try (Site other = new Site()) {
      String ours = site.url("");
      other.header("Content-Security-Policy", "default-src " + ours);
      other.add(
          "host.html",
          "<!doctype html><script type=module src='"
              + ours
              + "flatshade.js'></script>"
              + "<flatshade-game game=stackmates teams=you,idle autofocus></flatshade-game>");
      Page page = newPage(desktop());
      List<String> refusals = new ArrayList<>();
      page.onConsoleMessage(message -> refusals.add(message.text()));
      page.navigate(other.url("host.html"));

      GamePage game = new GamePage(page).ready().ticks(2);

      assertThat(game.evaluate("s.runtime")).isEqualTo("js");
      assertThat(refusals).noneMatch(text -> text.contains("inline"));
    }
  }

  @Test
  void playsInASandboxedFrameAndKeepsItsKeysAfterAClickOutside() {
    try (Site other = new Site()) {
      other.add(
          "host.html",
          "<!doctype html><input><br><iframe sandbox=allow-scripts width=480 height=270 src='"
              + site.url("index.html?" + Yard.QUERY)
              + "'></iframe>");
      Page page = newPage(desktop());
      page.navigate(other.url("host.html"));
      GamePage game =
          new GamePage(page.querySelector("iframe").contentFrame(), "flatshade-game").ready();
      page.mouse().click(250, 150);
      page.keyboard().down("KeyW");
      double start = game.number("s.player.z");
      game.until("s.player.z > " + start);

      page.locator("input").click();
      page.keyboard().up("KeyW");
      game.until("s.waiting");

      page.mouse().move(250, 150);
      page.mouse().down();
      page.mouse().move(290, 150);
      page.mouse().up();
      assertStandsStill(game.until("s.player.yaw > 0"));
      walk(game);
      game.press("Escape").until("s.paused");
      assertThat(game.button("Full screen").count()).isZero();
    }
  }

  @Test
  void theExamplePageAsksNothingOfAThirdParty() {
    Page page = newPage(desktop().setViewportSize(480, 700));
    List<String> urls = new ArrayList<>();
    page.onRequest(request -> urls.add(request.url()));
    page.navigate(site.url("index.html"));
    page.locator("#landing").waitFor();
    page.navigate(site.url("embed.html"));
    GamePage game = new GamePage(page.mainFrame(), "#match").ready();

    page.locator("button#pause").click();

    game.until("s.paused");
    assertThat(page.locator("output").textContent()).isEqualTo("Running as wasm.");
    assertThat(urls).allMatch(url -> url.startsWith(site.url("")));
  }
}
