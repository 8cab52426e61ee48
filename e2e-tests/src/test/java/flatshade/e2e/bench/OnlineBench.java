package flatshade.e2e.bench;

import com.microsoft.playwright.Page;
import flatshade.cli.serve.SiteServer;
import flatshade.e2e.support.BrowserTest;
import flatshade.e2e.support.DelayingProxy;
import flatshade.e2e.support.GamePage;
import flatshade.e2e.support.Site;
import java.io.IOException;
import java.io.UncheckedIOException;

/** What a frame costs a page that predicts four teams over a round trip of 100 ms. */
final class OnlineBench extends BrowserTest {
  private static final String MATCH =
      "?game=stackmates&online=new&teams=you,friend,hard,hard&seed=1&seconds=3600&runtime=wasm";
  private static final int ROUND_TRIP_MILLIS = 100;
  private static final int WARM_UP_TICKS = 1200;

  static void run() {
    OnlineBench bench = new OnlineBench();
    try (SiteServer server = new SiteServer(Site.FOLDER, null, 0);
        DelayingProxy proxy = new DelayingProxy(server.address(), ROUND_TRIP_MILLIS)) {
      bench.measure(proxy.through(server.address()) + MATCH);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    } finally {
      bench.site.close();
    }
  }

  /** The room keeps real time, so the frame rate says how many ticks each frame had to play. */
  private void measure(String url) {
    Page page = newPage(desktop().setViewportSize(320, 180));
    Meter meter = new Meter(page);
    page.navigate(url);
    GamePage game = new GamePage(page).ready();
    meter.pretendHertz(60);
    game.press("KeyJ").ticks(WARM_UP_TICKS);
    Meter.Frames frames = meter.watch(900);
    Bench.print(
        "Stackmates online, wasm",
        "script %.1f ms median, %.1f ms at the 99th; %.0f frames a second; %.0f ticks ahead"
            .formatted(
                Bench.percentile(frames.millis(), 0.5),
                Bench.percentile(frames.millis(), 0.99),
                frames.perSecond(),
                game.number("s.online.depth")));
    page.context().close();
  }
}
