package flatshade.e2e.freescape;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import flatshade.e2e.support.BrowserTest;
import flatshade.e2e.support.Drawn;
import flatshade.e2e.support.GamePage;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The remastered look, as WebGL draws it. The player looks down on grey ground by a tower. */
@Drawn
class LookTest extends BrowserTest {
  private static final String WORLD =
      """
      flatshade 1
      rules driller
      area yard {
        gas 100 100 2
        sun facing 270 up 30
        entrance start at 60 8 60 facing north pitch 90
        box floor at 0 0 0 size 127 1 127 colour #808080 { on shot: toggle tower }
        box perch at 60 7 60 size 1 1 1 colour none
        box tower id 9 at 40 1 50 size 4 30 20 colour red
      }
      """;
  private static final String QUERY = "game=freescape&world=tower.world&hud=off";

  /** Keeps the most draws in a frame, the last frame's pixel beside the sights, and any error. */
  private static final String WATCH =
      """
      const proto = WebGL2RenderingContext.prototype, draw = proto.drawArrays, frame = requestAnimationFrame;
      let gl, calls = 0, skew = 0;
      window.seen = {most: 0, slowness: 0, error: 0};
      proto.drawArrays = function (...values) { gl = this; calls++; draw.apply(this, values); };
      const now = performance.now.bind(performance);
      performance.now = () => now() + skew;
      window.requestAnimationFrame = callback => frame(time => {
        calls = 0;
        skew += seen.slowness;
        callback(time + skew);
        if (!calls) return;
        const pixel = new Uint8Array(4);
        gl.readPixels(gl.drawingBufferWidth >> 2, gl.drawingBufferHeight >> 1, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
        Object.assign(seen, {most: Math.max(seen.most, calls), rgb: [...pixel.slice(0, 3)], width: gl.drawingBufferWidth});
        seen.error ||= gl.getError();
      });""";

  @Test
  void aShadowGoesWithWhatCastItWithinTwelveDrawCalls() {
    GamePage game = open("&quality=high");
    assertThat(game.number("seen.rgb[0]")).isLessThan(100);

    game.press("KeyE", "Space").until("!(9 in s.shown) && seen.rgb[0] > 115");

    assertThat(game.number("seen.most")).isBetween(5.0, 12.0);
    assertThat(game.number("seen.error")).isZero();
  }

  @Test
  void theFlatLookIsASettingThatIsKeptAndShowsEachFacesOwnColour() {
    GamePage game = open("");
    game.press("Escape").button("Settings").click();
    game.find("[aria-label='Look'] .more").click();
    game.press("Escape", "Escape").until("seen.rgb.join() === '128,128,128'");

    game.page().reload();

    assertThat(game.ready().until("seen.rgb !== undefined").evaluate("seen.rgb"))
        .isEqualTo(List.of(128, 128, 128));
  }

  @Test
  void slowFramesLowerTheQualityAndKeepTheShadows() {
    GamePage game = open("");

    game.evaluate("seen.slowness = 200");
    game.until("seen.width < 320");

    assertThat(game.number("seen.rgb[0]")).isLessThan(100);
    assertThat(game.number("seen.error")).isZero();
  }

  private GamePage open(String parameters) {
    site.add("tower.world", WORLD);
    Page page = newPage(desktop().setViewportSize(320, 180));
    page.addInitScript(WATCH);
    return play(page, QUERY + parameters).until("seen.rgb !== undefined");
  }
}
