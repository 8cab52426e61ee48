package flatshade.e2e.bench;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.WaitForSelectorState;
import flatshade.e2e.editor.DeskPage;
import flatshade.e2e.support.BrowserTest;
import java.util.ArrayList;
import java.util.List;

/** How soon the editor shows a change, and starts a test run. */
final class EditorBench extends BrowserTest {
  private static final int ROUNDS = 9;

  /** From a key to the end of the script of the first frame in which a condition holds. */
  private static final String TIMER =
      """
      condition => {
        const holds = new Function('editor', 'game', 'return ' + condition);
        window.timed = new Promise(done => addEventListener('keydown', ({timeStamp}) => {
          const look = () => holds(document.body.editor, document.querySelector('flatshade-game')?.state())
            ? done(performance.now() - timeStamp) : requestAnimationFrame(look);
          requestAnimationFrame(look);
        }, {once: true, capture: true}));
      }""";

  static void run() {
    EditorBench bench = new EditorBench();
    bench.measure("Harbour", "arena=harbour");
    bench.measure("Borehole", "world=borehole");
    bench.site.close();
  }

  private void measure(String name, String query) {
    Page page = newPage(desktop().setViewportSize(960, 540));
    DeskPage desk = new DeskPage(page, site.url("editor.html?" + query));
    page.locator("flatshade-game .stage:not(.loading)")
        .waitFor(new Locator.WaitForOptions().setState(WaitForSelectorState.ATTACHED));
    List<Double> starts = new ArrayList<>();
    for (int i = 0; i < ROUNDS; i++) {
      desk.pointAt(0.5, 0.5);
      starts.add(time(page, "p", "!game.paused && !game.waiting && game.tick > 0"));
      desk.press("Escape");
    }
    desk.append("//");
    List<Double> changes = new ArrayList<>();
    for (int i = 0; i < ROUNDS; i++) {
      desk.until("s.checked");
      changes.add(time(page, "x", "editor.settled()"));
    }
    print(name + ", from a typed letter to its frame", changes);
    print(name + ", from P to the first tick", starts);
    page.close();
  }

  private static double time(Page page, String key, String condition) {
    page.evaluate(TIMER, condition);
    page.keyboard().press(key);
    return ((Number) page.evaluate("timed")).doubleValue();
  }

  private static void print(String what, List<Double> millis) {
    Bench.print(
        what,
        "%.0f ms (median; %.0f to %.0f)"
            .formatted(
                Bench.percentile(millis, 0.5),
                Bench.percentile(millis, 0),
                Bench.percentile(millis, 1)));
  }
}
