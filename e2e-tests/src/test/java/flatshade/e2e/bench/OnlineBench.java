package flatshade.e2e.bench;

import com.microsoft.playwright.Page;
import flatshade.cli.serve.SiteServer;
import flatshade.e2e.support.BrowserTest;
import flatshade.e2e.support.DelayingProxy;
import flatshade.e2e.support.GamePage;
import flatshade.e2e.support.Site;
import flatshade.net.Version;
import flatshade.net.client.Play;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.online.OnlineMatch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;

/** Over a round trip of 100 ms: how long a link takes, and what a frame of four teams costs. */
final class OnlineBench extends BrowserTest {
  private static final String MATCH =
      "?game=stackmates&online=new&teams=you,friend,hard,hard&seed=1&seconds=3600&runtime=wasm";
  private static final int ROUND_TRIP_MILLIS = 100;
  private static final int GUESTS = 5;
  private static final int WARM_UP_TICKS = 1200;
  private static final int JOINING_TICKS = 300;

  static void run() {
    OnlineBench bench = new OnlineBench();
    try (SiteServer server = new SiteServer(Site.FOLDER, null, 0);
        DelayingProxy proxy = new DelayingProxy(server.address(), ROUND_TRIP_MILLIS)) {
      bench.timeLinks(server, proxy);
      bench.measure(proxy.through(server.address()) + MATCH, URI.create(server.address()));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    } finally {
      bench.site.close();
    }
  }

  /** Each guest has a new profile, and so nothing cached. The host draws nothing meanwhile. */
  private void timeLinks(SiteServer server, DelayingProxy proxy) {
    Page host = newPage(desktop().setViewportSize(320, 180));
    Meter hostMeter = new Meter(host);
    host.navigate(server.address() + "?game=stackmates&online=new&quality=lowest");
    String link = (String) new GamePage(host).until("s.online?.link").evaluate("s.online.link");
    hostMeter.pretendHertz(60);
    List<Double> millis = new ArrayList<>();
    for (int i = 0; i < GUESTS; i++) {
      Page page = newPage(desktop());
      page.addInitScript(
          "addEventListener('ready', () => window.readyAt = performance.now(), true)");
      page.navigate(proxy.through(link));
      GamePage guest = new GamePage(page).until("window.readyAt");
      millis.add(guest.number("readyAt"));
      guest.button("Leave room").click();
      page.context().close();
    }
    host.context().close();
    Bench.print(
        "From a link to the lobby's first frame",
        "%.0f ms".formatted(Bench.percentile(millis, 0.5)));
  }

  private void measure(String url, URI server) throws IOException {
    Page page = newPage(desktop().setViewportSize(320, 180));
    Meter meter = new Meter(page);
    page.navigate(url);
    GamePage game = new GamePage(page).ready();
    meter.pretendHertz(60);
    game.press("KeyJ").ticks(WARM_UP_TICKS);
    report("Stackmates online, wasm, against bots", meter, game);

    String room = game.evaluate("s.online.link").toString().replaceFirst(".*room=", "");
    try (Crowd crowd = new Crowd(new InetSocketAddress(server.getHost(), server.getPort()))) {
      Crowd.Player friend = crowd.join(room, version(), OnlineMatch::new);
      AtomicBoolean measured = new AtomicBoolean();
      CompletableFuture<Void> playing = CompletableFuture.runAsync(() -> play(crowd, measured));
      game.ticks(JOINING_TICKS);
      report("and with a friend whose mouse never rests", meter, game);
      measured.set(true);
      playing.join();
      if (friend.play == null || friend.play.state() != Play.State.PLAYING) {
        throw new IllegalStateException("The friend was not playing: " + friend.client.failure());
      }
    }
    page.context().close();
  }

  private static Version version() throws IOException {
    String script = Files.readString(Site.FOLDER.resolve("online/network.js"));
    return new Version(
        Stackmates.RULES, script.replaceFirst("(?s).*?BUILD\\s*=\\s*\"([^\"]*)\".*", "$1"));
  }

  private static void play(Crowd crowd, AtomicBoolean done) {
    try {
      while (!done.get()) {
        crowd.run(100);
      }
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /**
   * The room keeps real time, so the frame rate says how many ticks each frame had to play. About
   * half of the frames roll back, so the median lies between two kinds, and the mean says more.
   */
  private static void report(String what, Meter meter, GamePage game) {
    Meter.Frames frames = meter.watch(900);
    Bench.print(
        what,
        "script %.1f ms median, %.2f mean, %.1f at the 99th; %.0f frames a second; %.0f ticks ahead"
            .formatted(
                Bench.percentile(frames.millis(), 0.5),
                frames.millis().stream().mapToDouble(Double::doubleValue).average().orElseThrow(),
                Bench.percentile(frames.millis(), 0.99),
                frames.perSecond(),
                game.number("s.online.depth")));
  }
}
