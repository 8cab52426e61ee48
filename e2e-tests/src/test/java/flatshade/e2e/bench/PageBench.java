package flatshade.e2e.bench;

import com.microsoft.playwright.Page;
import flatshade.e2e.support.BrowserTest;
import flatshade.e2e.support.Chromium;
import flatshade.e2e.support.GamePage;
import flatshade.e2e.support.Site;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.zip.GZIPOutputStream;

/** The built site in Chromium, on software GL. */
final class PageBench extends BrowserTest {
  private static final List<String> RUNTIMES = List.of("wasm", "js");
  private static final String FOUR_TEAMS = "game=stackmates&teams=hard,hard,hard,hard&seed=1";
  private static final String BOREHOLE = "game=freescape&world=borehole";
  private static final Path DRILLER = Path.of("../../shared/freescape/data/driller.sna");
  private static final String BARE_PAGE =
      "<canvas id=c></canvas><script>c.getContext('webgl2').drawArrays(4, 0, 3)</script>";
  private static final int LOADS = 5;
  private static final int MATCHES = 31;

  static void run(Consumer<PageBench> part) {
    PageBench bench = new PageBench();
    part.accept(bench);
    bench.site.close();
  }

  void loading() {
    for (String runtime : RUNTIMES) {
      load("Stackmates, " + runtime, FOUR_TEAMS + "&runtime=" + runtime);
      load("Borehole, " + runtime, BOREHOLE + "&runtime=" + runtime);
      loadDriller(runtime);
    }
    site.add("bare.html", BARE_PAGE);
    loadAtLaunch("a bare WebGL page", "bare.html");
    loadAtLaunch("Stackmates", "index.html?" + FOUR_TEAMS);
    loadAtLaunch("Borehole", "index.html?" + BOREHOLE);
  }

  /** The page shares the machine with a browser that is still starting. */
  private void loadAtLaunch(String what, String path) {
    List<Double> firstDraws = new ArrayList<>();
    for (int i = 0; i < LOADS; i++) {
      Chromium.quit();
      Page page = newPage(desktop().setViewportSize(960, 540));
      Meter meter = new Meter(page);
      page.navigate(site.url(path));
      firstDraws.add(meter.firstDrawMillis());
      page.context().close();
    }
    Bench.print(
        "Browser just launched, " + what,
        "first draw at %.0f ms".formatted(Bench.percentile(firstDraws, 0.5)));
  }

  private void load(String what, String query) {
    int earlier = site.requests().size();
    List<Double> firstDraws = new ArrayList<>();
    for (int i = 0; i < LOADS; i++) {
      open(query, 960, (game, meter) -> firstDraws.add(meter.firstDrawMillis()));
    }
    int bytes =
        site.requests().stream()
            .skip(earlier)
            .distinct()
            .map(Site.FOLDER::resolve)
            .filter(Files::isRegularFile)
            .mapToInt(PageBench::gzippedSize)
            .sum();
    Bench.print(
        what,
        "%d kB gzip, first draw at %.0f ms"
            .formatted(bytes / 1000, Bench.percentile(firstDraws, 0.5)));
  }

  /** From the file's arrival to the first draw of its first area, so shaders and meshes count. */
  private void loadDriller(String runtime) {
    if (!Files.exists(DRILLER)) {
      Bench.print("Driller, " + runtime, "skipped: there is no " + DRILLER);
      return;
    }
    site.add("driller.sna", read(DRILLER));
    String arrival =
        "performance.getEntriesByName('%s')[0].responseEnd".formatted(site.url("driller.sna"));
    List<Double> millis = new ArrayList<>();
    for (int i = 0; i < LOADS; i++) {
      open(
          "game=freescape&world=driller.sna&runtime=" + runtime,
          960,
          (game, meter) -> millis.add(meter.firstDrawMillis() - meter.number(arrival)));
    }
    Bench.print(
        "Driller, from file to first draw, " + runtime,
        "%.0f ms".formatted(Bench.percentile(millis, 0.5)));
  }

  void frames() {
    for (String runtime : RUNTIMES) {
      String match = FOUR_TEAMS + "&quality=high&runtime=" + runtime;
      frameCost("Four teams, " + runtime, match, 60, 90);
      frameCost("Borehole, " + runtime, BOREHOLE + "&runtime=" + runtime, 50, 20);
    }
    frameCost("160 units, wasm", FOUR_TEAMS + "&quality=high&team-size=40&start-size=40", 60, 10);
    frameRate("auto");
    frameRate("lowest");
  }

  private void frameRate(String quality) {
    open(
        FOUR_TEAMS + "&quality=" + quality,
        960,
        (game, meter) -> {
          game.ticks(10 * 60);
          Bench.print(
              "Four teams at 960x540, quality=" + quality,
              "%.1f frames a second".formatted(meter.watch(200).perSecond()));
        });
  }

  /** One tick a frame, some way into the game, in a window small enough not to wait for pixels. */
  private void frameCost(String what, String query, int hertz, int afterSeconds) {
    open(
        query,
        320,
        (game, meter) -> {
          // Any key starts the sound.
          game.press("KeyJ");
          meter.pretendHertz(2.5);
          game.ticks(afterSeconds * hertz);
          meter.pretendHertz(hertz);
          meter.watch(120);
          Meter.Frames frames = meter.watch(1200);
          Bench.print(
              what,
              "%.0f draw calls; script %.2f ms median, %.2f ms at the 99th; %.1f kB of garbage"
                  .formatted(
                      frames.drawsEach(),
                      Bench.percentile(frames.millis(), 0.5),
                      Bench.percentile(frames.millis(), 0.99),
                      meter.garbageKilobytes(100)));
        });
  }

  /** Whole matches, played fast. The heap is weighed as each rematch begins. */
  void heap() {
    for (String runtime : RUNTIMES) {
      open(
          FOUR_TEAMS + "&speed=100&quality=low&runtime=" + runtime,
          320,
          (game, meter) -> {
            meter.pretendHertz(10);
            double ticks = 0;
            for (int match = 1; match <= MATCHES; match++) {
              game.button("Rematch").waitFor();
              ticks += game.number("s.tick");
              game.button("Rematch")
                  .evaluate("b => { const game = b.getRootNode().host; b.click(); game.pause(); }");
              if (match % 10 == 1) {
                Heap heap = meter.heap();
                Bench.print(
                    "After match %d (%.0f minutes), %s".formatted(match, ticks / 3600, runtime),
                    "%d kB of data, %d kB of compiled code"
                        .formatted(heap.data() / 1000, heap.code() / 1000));
              }
              game.evaluate("game.resume()");
            }
          });
    }
  }

  private void open(String query, int width, BiConsumer<GamePage, Meter> measure) {
    // An isolated page gets a clock that is good to 5 microseconds, rather than 100.
    site.header("Cross-Origin-Opener-Policy", "same-origin");
    site.header("Cross-Origin-Embedder-Policy", "require-corp");
    Page page = newPage(desktop().setViewportSize(width, width * 9 / 16));
    page.setDefaultTimeout(300_000);
    Meter meter = new Meter(page);
    measure.accept(play(page, query), meter);
    page.context().close();
  }

  private static int gzippedSize(Path file) {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (GZIPOutputStream gzip = new GZIPOutputStream(packed)) {
      gzip.write(read(file));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    return packed.size();
  }

  private static byte[] read(Path file) {
    try {
      return Files.readAllBytes(file);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
