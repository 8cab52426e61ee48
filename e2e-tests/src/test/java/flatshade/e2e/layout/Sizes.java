package flatshade.e2e.layout;

import static flatshade.e2e.support.BrowserTest.SHOTS;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import flatshade.e2e.support.GamePage;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/**
 * Takes one page through every size of screen, and collects the faults of its layout. The game is
 * held meanwhile, and given one frame for each size. With {@code -Dflatshade.shots=FOLDER}, each is
 * pictured too.
 */
final class Sizes {
  /** A screen in CSS pixels, and its safe area's insets from the top, right, bottom and left. */
  private record Size(int width, int height, List<Integer> insets) {
    Size(int width, int height) {
      this(width, height, List.of(0, 0, 0, 0));
    }
  }

  private static final List<Size> ALL =
      List.of(
          new Size(340, 200),
          new Size(320, 568),
          new Size(568, 320),
          new Size(375, 553),
          new Size(667, 375),
          new Size(750, 292),
          new Size(844, 390),
          new Size(852, 393, List.of(0, 59, 21, 59)),
          new Size(393, 852, List.of(59, 0, 34, 0)),
          new Size(800, 450),
          new Size(768, 1024),
          new Size(1280, 720));

  /**
   * While the page is held, its frames come only from {@code step()}, a tenth of a second apart.
   */
  private static final String HOLD =
      """
      window.realFrame = requestAnimationFrame.bind(window);
      let due = [], now = 0;
      window.requestAnimationFrame = action => realFrame(time => window.held ? due.push(action) : action(now = time));
      window.step = async () => {
        await new Promise(done => realFrame(() => realFrame(done)));
        now += 100;
        due.splice(0).forEach(action => action(now));
      };""";

  /** Layout needs no picture, and painting one in software would take most of the time. */
  private static final String PAINT_NOTHING =
      "addEventListener('DOMContentLoaded', () => document.documentElement.style.opacity = 0)";

  final List<String> faults = new ArrayList<>();
  private final Page page;
  private final CDPSession devTools;
  private final String findFaults = script();

  /** Call before the page is opened. */
  Sizes(Page page) {
    this.page = page;
    page.addInitScript(HOLD);
    if (SHOTS.isEmpty()) {
      page.addInitScript(PAINT_NOTHING);
    }
    devTools = page.context().newCDPSession(page);
  }

  /** Checks what is showing at every size. The game stays held until {@link #release}. */
  void check(String what) {
    check(what, 0);
  }

  /** The same, but not on screens with a side shorter than so many pixels. */
  void check(String what, int shortestSide) {
    check(what, side -> side >= shortestSide);
  }

  /** The same, on those screens whose shorter side passes a test. */
  void check(String what, IntPredicate shorterSide) {
    GamePage game = new GamePage(page);
    page.evaluate("window.held = true");
    // A menu is laid out by its stylesheet alone, but a notice's height reaches it a frame later.
    boolean needsFrames =
        !SHOTS.isEmpty() || game.find(".stage:not(.in-menu), .notice:not(:empty)").count() > 0;
    for (Size size : ALL) {
      if (shorterSide.test(Math.min(size.width, size.height))) {
        resize(size);
        if (needsFrames) {
          page.evaluate("step()");
        }
        String place = what + " at " + size.width + "x" + size.height;
        if (!SHOTS.isEmpty()) {
          page.screenshot(new Page.ScreenshotOptions().setPath(Path.of(SHOTS, place + ".png")));
        }
        for (Object fault : (List<?>) game.find(".stage").evaluate(findFaults, size.insets)) {
          faults.add(place + ": " + fault);
        }
      }
    }
    resize(new Size(640, 360));
  }

  void release() {
    page.evaluate("window.held = false, step()");
  }

  private void resize(Size size) {
    List<Integer> insets = size.insets;
    Map<String, Integer> sides =
        Map.of(
            "top",
            insets.get(0),
            "right",
            insets.get(1),
            "bottom",
            insets.get(2),
            "left",
            insets.get(3));
    devTools.send(
        "Emulation.setSafeAreaInsetsOverride",
        new Gson().toJsonTree(Map.of("insets", sides)).getAsJsonObject());
    page.setViewportSize(size.width, size.height);
  }

  private static String script() {
    try (InputStream source = Sizes.class.getResourceAsStream("faults.js")) {
      return new String(source.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
