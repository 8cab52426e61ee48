package flatshade.e2e.bench;

import com.microsoft.playwright.Page;
import flatshade.e2e.support.BrowserTest;
import flatshade.stackmates.Library;
import flatshade.stackmates.modes.Modes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;

/**
 * Takes the set-up screen's pictures from the real game: each arena whole, and each mode in play.
 */
public final class Pictures extends BrowserTest {
  private static final int WIDTH = 400;

  /** By now, bots are doing what a mode is about. */
  private static final int MODE_TICKS = 480;

  /** Frames come only when they are asked for, and draw nothing until then either. */
  private static final String HAND_CRANK =
      """
      const waiting = [];
      let now = 0;
      window.requestAnimationFrame = (frame) => waiting.push(frame);
      window.crank = (millis) => waiting.splice(0).forEach((frame) => frame((now += millis)));
      for (const name of ["drawArrays", "drawArraysInstanced", "clear"]) {
        const real = WebGL2RenderingContext.prototype[name];
        WebGL2RenderingContext.prototype[name] = function (...all) {
          if (window.exposing) real.apply(this, all);
        };
      }""";

  private static final String EXPOSE =
      """
      async ([tick, width]) => {
        const game = () => document.querySelector("flatshade-game");
        while (!(game()?.state?.()?.tick > tick)) {
          crank(game()?.state?.()?.tick > tick - 60 ? 50 : 400);
          await new Promise((done) => setTimeout(done));
        }
        window.exposing = true;
        crank(17);
        const height = (width * 9) / 16;
        const small = Object.assign(document.createElement("canvas"), { width, height });
        const pen = Object.assign(small.getContext("2d"), { imageSmoothingQuality: "high" });
        pen.drawImage(game().shadowRoot.querySelector("canvas"), 0, 0, width, height);
        return small.toDataURL("image/webp", 0.75).split(",")[1];
      }""";

  /** Takes the names of some arenas and modes, or none for all. */
  public static void main(String[] names) throws IOException {
    Path folder = Files.createDirectories(Path.of("../src-main-webapp/pictures"));
    List<String> wanted = List.of(names);
    Pictures camera = new Pictures();
    for (Library.Entry arena : Library.arenas()) {
      if (wanted.isEmpty() || wanted.contains(arena.id())) {
        String teams = "idle" + ",idle".repeat(arena.teams() - 1);
        Files.write(
            folder.resolve(arena.id() + ".webp"),
            camera.take("camera=arena&arena=" + arena.id() + "&teams=" + teams, 1, WIDTH));
      }
    }
    for (String mode : Modes.ids()) {
      if (wanted.isEmpty() || wanted.contains(mode)) {
        Files.write(
            folder.resolve(mode + ".webp"),
            camera.take("teams=hard,hard&start-size=4&mode=" + mode, MODE_TICKS, WIDTH));
      }
    }
    System.exit(0);
  }

  /** A WebP of a match, just after a tick. */
  public byte[] take(String query, int tick, int width) {
    try (Page page = newPage(desktop().setViewportSize(800, 450))) {
      page.addInitScript(HAND_CRANK);
      page.navigate(site.url("index.html?game=stackmates&seed=1&quality=high&" + query));
      return Base64.getDecoder().decode((String) page.evaluate(EXPOSE, List.of(tick, width)));
    }
  }
}
