package flatshade.e2e.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import flatshade.e2e.editor.DeskPage;
import flatshade.e2e.support.BrowserTest;
import java.util.ArrayList;
import java.util.List;

/** How soon an edit that is made in the editor's view is written, read again and drawn. */
final class ViewBench extends BrowserTest {
  private static final int ROUNDS = 21;

  /**
   * From a key to the end of the script of the next frame, whose own callback was asked for first.
   */
  private static final String TIMER =
      """
      () => {
        window.timed = new Promise(done => addEventListener('keydown', () => {
          const began = performance.now();
          requestAnimationFrame(() => done(performance.now() - began));
        }, {once: true, capture: true}));
      }""";

  static void run() {
    ViewBench bench = new ViewBench();
    bench.measure("Harbour, a base moved in four copies", "arena=harbour", 5);
    bench.measure("Harbour, ground moved in four copies", "arena=harbour", 2);
    bench.measure("Borehole, an object moved", "world=borehole", 5);
    bench.site.close();
  }

  private void measure(String name, String query, int nth) {
    Page page = newPage(desktop().setViewportSize(960, 540));
    DeskPage desk = new DeskPage(page, site.url("editor.html?" + query));
    for (int i = 0; i < nth; i++) {
      desk.press("n");
    }
    List<Double> millis = new ArrayList<>();
    for (int i = 0; i < ROUNDS; i++) {
      String before = desk.until("s.checked").text();
      page.evaluate(TIMER);
      page.keyboard().press(i % 2 == 0 ? "ArrowLeft" : "ArrowRight");
      millis.add(((Number) page.evaluate("timed")).doubleValue());
      assertThat(desk.text()).isNotEqualTo(before);
    }
    Bench.print(
        name,
        "%.0f ms (median; %.0f to %.0f)"
            .formatted(
                Bench.percentile(millis, 0.5),
                Bench.percentile(millis, 0),
                Bench.percentile(millis, 1)));
    page.close();
  }
}
