package flatshade.e2e.bench;

import com.microsoft.playwright.Page;
import flatshade.e2e.support.BrowserTest;
import flatshade.e2e.support.GamePage;
import flatshade.stackmates.Library;
import flatshade.stackmates.modes.Modes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Takes the set-up screen's pictures from the real game: each arena whole, and each mode in play.
 */
public final class Pictures extends BrowserTest {
  private static final int WIDTH = 400;
  private static final int HEIGHT = 225;

  /** The first tick after this at which bots are doing what a mode is about. */
  private static final int MODE_TICKS = 1500;

  private static final String SHRINK =
      """
      async ([png, width, height]) => {
        const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]),
            { resizeWidth: width, resizeHeight: height, resizeQuality: "high" });
        const canvas = Object.assign(document.createElement("canvas"), { width, height });
        canvas.getContext("2d").drawImage(image, 0, 0);
        return canvas.toDataURL("image/webp", 0.72).split(",")[1];
      }""";

  private Pictures() {}

  /** Takes the names of some arenas and modes, or none for all. */
  public static void main(String[] names) throws IOException {
    Path folder = Files.createDirectories(Path.of("../src-main-webapp/pictures"));
    Map<String, String> queries = new LinkedHashMap<>();
    for (Library.Entry arena : Library.arenas()) {
      queries.put(
          arena.id(),
          "camera=arena&arena=" + arena.id() + "&teams=idle" + ",idle".repeat(arena.teams() - 1));
    }
    for (String mode : Modes.ids()) {
      queries.put(mode, "teams=hard,hard&start-size=4&mode=" + mode);
    }
    if (names.length > 0) {
      queries.keySet().retainAll(List.of(names));
    }
    Pictures camera = new Pictures();
    for (Map.Entry<String, String> each : queries.entrySet()) {
      Files.write(folder.resolve(each.getKey() + ".webp"), camera.take(each.getValue()));
    }
    System.exit(0);
  }

  private byte[] take(String query) {
    try (Page page = newPage(desktop().setViewportSize(2 * WIDTH, 2 * HEIGHT))) {
      GamePage game = play(page, "game=stackmates&seed=1&quality=high&" + query);
      game.until("s.tick > " + (query.contains("mode=") ? MODE_TICKS : 1));
      game.find(".hud").evaluate("hud => hud.style.visibility = 'hidden'");
      String png = Base64.getEncoder().encodeToString(page.screenshot());
      return Base64.getDecoder()
          .decode((String) page.evaluate(SHRINK, List.of(png, WIDTH, HEIGHT)));
    }
  }
}
