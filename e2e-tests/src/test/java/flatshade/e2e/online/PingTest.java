package flatshade.e2e.online;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import flatshade.e2e.support.GamePage;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

/** Two allies: one with a mouse, who shares a screen with their rival, and one on a phone. */
class PingTest extends RoomServerTest {
  /** Where each pane's radar last showed a ping, as shares of the way across and down its map. */
  private static final String WATCH =
      """
      window.pings = [];
      setInterval(() => {
        const radars = document.querySelector('flatshade-game')?.shadowRoot.querySelectorAll('.radar');
        radars?.forEach((radar, pane) => {
          const blip = radar.querySelector('.pinged:not([hidden])')?.getBoundingClientRect();
          const dial = radar.getBoundingClientRect();
          const share = (from, size) =>
              0.5 + (blip[from] + blip[size] / 2 - dial[from] - dial[size] / 2) / radar.clientWidth;
          if (blip?.width) pings[pane] = [share('x', 'width'), share('y', 'height')];
        });
      }, 30);""";

  private static final int MOST_TRIES = 20;

  @Test
  void aClickOrATapOnTheRadarPingsThatPlaceForThatSeatsSideAlone() {
    site.add("yard.world", Yards.ARENA);
    GamePage host =
        visit(
            watched(newPage(desktop().setViewportSize(960, 540))),
            server.address()
                + MAKE
                + "&teams=you+friend,you&seconds=3600&world="
                + site.url("yard.world"));
    GamePage guest = visit(watched(newPage(phone(360, 640))), linkOf(host));
    guest.until("s.online.play === 'playing' && s.online.seat >= 0");
    host.until("s.online.play === 'playing' && s.online.people === 3");

    ping(host, 1, 0.5, 0.8, host.page().mouse()::click, host, 1);
    assertThat(guest.evaluate("pings.length")).isEqualTo(0);
    assertThat(host.evaluate("pings[0] ?? null")).isNull();

    ping(host, 0, 0.12, 0.5, host.page().mouse()::click, guest, 0);
    ping(guest, 0, 0.7, 0.25, guest.page().touchscreen()::tap, host, 0);
    assertThat(host.evaluate(isAt(1, 0.5, 0.8))).isEqualTo(true);
  }

  private static Page watched(Page page) {
    page.addInitScript(WATCH);
    return page;
  }

  /** A page that is starved of time may lose its link for a moment, and a ping with it. */
  private static void ping(
      GamePage player,
      int pane,
      double across,
      double down,
      BiConsumer<Double, Double> press,
      GamePage watcher,
      int watchedPane) {
    Locator radar = player.find(".radar.pingable").nth(pane);
    for (int i = 0; watcher.evaluate(isAt(watchedPane, across, down)).equals(false); i++) {
      assertThat(i).as("tries, with %s", watcher.evaluate("pings")).isLessThan(MOST_TRIES);
      BoundingBox box = radar.boundingBox();
      int map = (int) radar.evaluate("dial => dial.clientWidth");
      press.accept(
          box.x + box.width / 2 + (across - 0.5) * map,
          box.y + box.height / 2 + (down - 0.5) * map);
      watcher.until(
          isAt(watchedPane, across, down) + " || s.tick > " + watcher.number("s.tick + 120"));
    }
  }

  private static String isAt(int pane, double across, double down) {
    return "Math.hypot(pings[%1$s]?.[0] - %2$s, pings[%1$s]?.[1] - %3$s) < 0.03"
        .formatted(pane, across, down);
  }
}
