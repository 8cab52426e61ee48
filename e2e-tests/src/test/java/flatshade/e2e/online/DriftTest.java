package flatshade.e2e.online;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.microsoft.playwright.Page;
import flatshade.e2e.support.GamePage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** A guest's browser gets its sums wrong now and then, in a world of the host's own. */
class DriftTest extends RoomServerTest {
  /** Square roots are wrong until a frame has confirmed a tick with them. */
  private static final String FAULTY =
      """
      (() => {
        const { sqrt } = Math;
        const request = requestAnimationFrame.bind(window);
        const tick = () => document.querySelector('flatshade-game').state().tick;
        window.requestAnimationFrame = (frame) => request((time) => {
          if (!window.faulty) return frame(time);
          const before = tick();
          Math.sqrt = (square) => sqrt(square) * 1.01;
          frame(time);
          Math.sqrt = sqrt;
          window.faulty = tick() === before;
        });
      })();""";

  private static final Pattern HASHES =
      Pattern.compile("At tick (\\d+), .* (\\w+) \\(js\\), .* (\\w+) \\(wasm\\)");
  private static final int MOST_TRIES = 20;

  @Test
  void theFirstDriftIsMendedAndTheSecondGivesWayToABotAndAReplay() throws Exception {
    site.add("own.world", Yards.ENDLESS);
    GamePage host =
        visit(
            newPage(tiny()),
            server.address() + MAKE + "&teams=you+friend&world=" + site.url("own.world"));
    Page page = newPage(tiny());
    page.addInitScript(FAULTY);
    GamePage guest = visit(page, linkOf(host).replace("#", "?runtime=js&quality=lowest#"));

    drift(guest, 1);
    host.until("s.online.desyncs === 1 && s.online.play === 'playing'");
    awaitPlaying(guest);
    Checks.assertAgree(host::evaluate, guest::evaluate, 1);

    drift(guest, 2);
    assertSays(guest.find(".trouble"), "a bot has your seat");
    host.until("!s.seats[1].present");
    Matcher hashes = HASHES.matcher(guest.find(".trouble .detail").textContent());
    assertThat(hashes.find()).isTrue();
    Path file = page.waitForDownload(() -> guest.button("Save the replay").click()).path();
    assertThat(Files.readString(file)).contains(hashes.group());
    JsonObject replayed = replay(file);
    assertThat(replayed.get("ticks").getAsString()).isEqualTo(hashes.group(1));
    assertThat(replayed.get("hash").getAsString())
        .isEqualTo(hashes.group(3))
        .isNotEqualTo(hashes.group(2));

    guest.button("Lobby").click();
    host.press("Escape").button("Lobby").click();
    host.button("End the match").click();
    guest.button("Ready").click();
    host.find("button:text-is('Start')").click();
    awaitPlaying(guest);
  }

  /** Running takes square roots. If the faulty tick had none that mattered, it is done again. */
  private static void drift(GamePage guest, int times) {
    awaitPlaying(guest);
    String found = "s.online.desyncs >= " + times;
    for (int i = 0; guest.evaluate(found).equals(false); i++) {
      assertThat(i).as("tries, in %s", guest.state()).isLessThan(MOST_TRIES);

      String key = (times + i) % 2 == 0 ? "KeyW" : "KeyS";
      guest.page().keyboard().down(key);
      guest.ticks(10).evaluate("window.faulty = true");
      guest.holdUntil("!faulty", key);
      guest.until(found + " || s.tick > " + guest.number("s.tick + 600"));
    }
  }

  private static JsonObject replay(Path file) throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process jar =
        new ProcessBuilder(
                java,
                "-jar",
                "../game-core/target/flatshade.jar",
                "replay",
                "--json",
                file.toString())
            .redirectErrorStream(true)
            .start();
    String said = new String(jar.getInputStream().readAllBytes(), UTF_8);
    assertThat(jar.onExit().join().exitValue()).as(said).isZero();
    return JsonParser.parseString(said).getAsJsonObject();
  }
}
