package flatshade.e2e.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.microsoft.playwright.Page;
import flatshade.e2e.support.Drawn;
import flatshade.e2e.support.GamePage;
import flatshade.e2e.support.Yard;
import flatshade.e2e.support.YardTest;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Faults of timing, size, sound and graphics that other browser games have shipped. */
@Drawn
class DisplayFaultsTest extends YardTest {
  private static final String MATCH = "game=stackmates&teams=you,idle&seed=1";

  /** Lets a test run the frames itself, at any rate. */
  private static final String OWN_CLOCK =
      """
      const realRequest = requestAnimationFrame;
      let waiting, time;
      window.requestAnimationFrame = callback => (waiting = callback, time === undefined ? realRequest(now => time ?? callback(now)) : 0);
      window.runFrames = (count, millis) => {
        if (time === undefined) waiting(time = performance.now());
        for (let i = 0; i < count; i++) waiting(time += millis);
      };""";

  private static final String COUNT_SOUNDS =
      """
      const contexts = [];
      let started = 0;
      window.AudioContext = class extends AudioContext {
        constructor() { super(); contexts.push(this); }
        createOscillator() { started++; return super.createOscillator(); }
        createBufferSource() { started++; return super.createBufferSource(); }
      };
      window.sound = () => ({states: contexts.map(context => context.state).join(), started});""";

  private static final String HIDE =
      "(Object.defineProperty(document, 'hidden', {value: %b, configurable: true}), document.dispatchEvent(new Event('visibilitychange')))";

  @Test
  void theGameRunsAtOneSpeedAtEveryFrameRate() {
    GamePage game = playOnOwnClock();

    for (int hertz : new int[] {2, 30, 60, 144, 165, 360}) {
      double before = game.number("s.tick");
      game.evaluate("runFrames(" + hertz + ", 1000 / " + hertz + ")");
      assertThat(game.number("s.tick") - before).as(hertz + " Hz").isCloseTo(50, within(1.0));
    }
  }

  @Test
  void aHiddenTabPausesAndDoesNotFastForwardOnReturn() {
    GamePage game = playOnOwnClock();
    double before = game.number("s.tick");

    game.evaluate(HIDE.formatted(true));
    assertThat(game.evaluate("s.paused")).isEqualTo(true);
    game.evaluate(HIDE.formatted(false));
    game.press("Enter").evaluate("runFrames(1, 60000)");

    assertThat(game.evaluate("s.paused")).isEqualTo(false);
    assertThat(game.number("s.tick")).isEqualTo(before);
  }

  @Test
  void soundStartsWithAGestureAndNoBacklogAndStopsWhenHidden() {
    site.add(
        "yard.world", Yard.TEXT.replace("area yard {", "area yard {\n sensor at 60 3 14 every 10"));
    Page page = host(desktop(), "<script>" + COUNT_SOUNDS + "</script>" + Yard.ELEMENT);
    GamePage game = new GamePage(page).ready();
    game.evaluate("game.resume()");
    assertThat(game.ticks(50).evaluate("sound().states")).isEqualTo("");

    game.evaluate("game.pause()");
    game.find(".panel h2").click();
    game.until("sound().states === 'running'").frames();
    assertThat(game.number("sound().started")).isZero();

    game.button("Resume").click();
    game.press("Space").until("sound().started > 0").evaluate(HIDE.formatted(true));
    game.until("sound().states === 'suspended'").evaluate(HIDE.formatted(false));
    game.press("Enter").until("sound().states === 'running'");
  }

  /** Both games aim with the one pointer. The inspector is where it says what it has hit. */
  @ParameterizedTest
  @ValueSource(doubles = {1.5, 3})
  void aClickHitsWhatIsDrawnUnderItAtAnyPixelRatio(double ratio) throws IOException {
    site.add(
        "yard.world",
        Yard.TEXT.replace(
            "box post at 50 1 110 size 20 20 4 colour red",
            "box post at 72 4 40 size 1 1 1 colour #ff0000"));
    GamePage game =
        play(
            newPage(desktop().setDeviceScaleFactor(ratio)),
            Yard.QUERY + "&inspect=on&look=flat-tones");
    BufferedImage picture = picture(game);
    int[] pixels =
        picture.getRGB(0, 0, picture.getWidth(), picture.getHeight(), null, 0, picture.getWidth());
    int[] red = IntStream.range(0, pixels.length).filter(i -> pixels[i] == 0xffff0000).toArray();
    double x = IntStream.of(red).map(i -> i % picture.getWidth()).average().orElseThrow();
    double y = IntStream.of(red).map(i -> i / picture.getWidth()).average().orElseThrow();
    // The inspector gives the line that the chosen object was written on.
    assertThat(game.find(".hud").textContent()).doesNotContain("yard.world:7");

    game.page().mouse().click(x / ratio, y / ratio);

    game.until("game.shadowRoot.querySelector('.hud').textContent.includes('yard.world:7')");
  }

  @Test
  void resizingUnderAMenuRedrawsSharplyAndKeepsTheGame() throws IOException {
    Page page = newPage(desktop().setDeviceScaleFactor(1.5));
    GamePage game = play(page, Yard.QUERY).press("Escape").until("s.paused");
    Object hash = game.evaluate("s.hash");

    page.setViewportSize(400, 500);

    game.until("game.shadowRoot.querySelector('canvas').height === 750").frames();
    assertThat(game.evaluate("game.shadowRoot.querySelector('canvas').width")).isEqualTo(600);
    assertThat(game.evaluate("s.hash")).isEqualTo(hash);
    BufferedImage picture = picture(game);
    int sky = picture.getRGB(595, 5);
    int floor = picture.getRGB(595, 745);
    assertThat(sky & 0xff).as("blue in the top corner").isGreaterThan(sky >> 8 & 0xff);
    assertThat(floor >> 8 & 0xff).as("green in the bottom corner").isGreaterThan(floor & 0xff);
  }

  @ParameterizedTest
  @ValueSource(strings = {Yard.QUERY + "&runtime=js", MATCH + "&runtime=wasm&quality=low"})
  void thePictureComesBackAfterTheContextIsLost(String query) throws IOException {
    GamePage game = play(query).ticks(30).press("Escape").until("s.paused");
    BufferedImage before = picture(game);

    game.find("canvas")
        .evaluate(
            """
        canvas => new Promise(done => {
          const loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
          canvas.addEventListener('webglcontextlost', () => setTimeout(() => loser.restoreContext()));
          canvas.addEventListener('webglcontextrestored', () => done());
          loser.loseContext();
        })""");

    assertThat(shareAlike(before, picture(game.frames()))).isGreaterThan(0.95);
    game.press("Escape").ticks(2);
  }

  @Test
  void aContextThatStaysLostIsExplainedAndTheGameIsKeptInCaseItReturns() {
    GamePage game = play(Yard.QUERY);
    walk(game);
    String lose =
        "(window.loser = game.shadowRoot.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context')).loseContext()";
    game.evaluate(lose);

    game.button("Start again").waitFor();
    Object hash = game.evaluate("s.hash");
    game.evaluate("loser.restoreContext()");
    game.button("Resume").waitFor();
    assertThat(game.evaluate("s.hash")).isEqualTo(hash);

    game.evaluate(lose);
    game.button("Start again").click();
    walk(game.until("!s.paused").ready());
  }

  private GamePage playOnOwnClock() {
    Page page = newPage(desktop().setViewportSize(160, 120));
    page.addInitScript(OWN_CLOCK);
    GamePage game = play(page, Yard.QUERY);
    game.evaluate("runFrames(0, 0)");
    return game;
  }

  /** The canvas as it is shown, without the HUD and menus over it. */
  private static BufferedImage picture(GamePage game) throws IOException {
    String show =
        "(stage, opacity) => stage.querySelectorAll('.screens, .hud').forEach(layer => layer.style.opacity = opacity)";
    game.find(".stage").evaluate(show, 0);
    return ImageIO.read(new ByteArrayInputStream(game.page().screenshot()));
  }

  private static double shareAlike(BufferedImage first, BufferedImage second) {
    int alike = 0;
    for (int y = 0; y < first.getHeight(); y++) {
      for (int x = 0; x < first.getWidth(); x++) {
        alike += first.getRGB(x, y) == second.getRGB(x, y) ? 1 : 0;
      }
    }
    return (double) alike / (first.getWidth() * first.getHeight());
  }
}
