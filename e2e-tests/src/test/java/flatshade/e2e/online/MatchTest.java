package flatshade.e2e.online;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import flatshade.e2e.browsers.Desktop;
import flatshade.e2e.browsers.Firefox;
import flatshade.e2e.browsers.Tab;
import flatshade.e2e.support.DelayingProxy;
import flatshade.e2e.support.GamePage;
import flatshade.net.client.Play;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A guest plays through a link whose round trip is 100 ms. */
class MatchTest extends RoomServerTest {
  private static final int ROUND_TRIP_MILLIS = 100;
  private static final int MOST_TRIES = 60;

  /** Far from the players, frail guards keep walking into their crew's fire. */
  private static final String SKIRMISH =
      """
      flatshade 1
      title "Skirmish"
      rules stackmates
      arena harbour
      seconds 3600
      player units 2
      goal survive 3000 "Hold on"
      crew 3 rivet at quay with stapler health 9000 to quay
      guard 1 rivet at square health 1 every 1
      area harbour {
        marker spot quay at 8 0 8
        marker spot square at 12 0 8
      }
      """;

  private DelayingProxy proxy;

  @BeforeEach
  void startTheProxy() throws IOException {
    proxy = new DelayingProxy(server.address(), ROUND_TRIP_MILLIS);
  }

  @AfterEach
  void stopTheProxy() throws IOException {
    proxy.close();
  }

  @Test
  void aGuestIsAnsweredInTwoTicksHearsItOnceAndSeesNobodyFallBeforeItIsCertain() {
    // The host watches the whole arena: it guesses nothing, and has any emote in view.
    GamePage host = visit(watched(), skirmish() + "&camera=arena");
    host.find(".bench").click();
    host.until("s.online.people === 0");
    GamePage guest = visit(watched(), proxy.through(linkOf(host)));
    host.until("s.online.people === 1").button("Start").click();
    guest.until("s.online.play === 'playing' && s.seats[s.online.seat]?.present");
    host.until("s.online.play === 'playing' && s.online.seat === -1");

    assertJumpsShowInTwoTicksAndSoundOnce(guest);
    assertNobodyFellBeforeItWasCertain(host, guest);

    pressUntil(guest, "KeyX", host, "witness.pinged");
    pressUntil(guest, "KeyZ", host, "witness.emotes.has('Hello!')");
  }

  @Test
  void aBotHoldsAFriendsSeatThroughEveryKindOfAbsenceAndBothRuntimesAgree() throws Exception {
    GamePage host = visit(newPage(tiny()), skirmish() + "&teams=you+friend&runtime=js");
    host.until("s.online.people === 1 && !s.seats[1].present");
    GamePage guest = visit(newPage(tiny()), proxy.through(linkOf(host)));
    awaitPlaying(guest);
    assertThat(List.of(host.evaluate("s.runtime"), guest.evaluate("s.runtime")))
        .containsExactly("js", "wasm");

    host.press("Escape").button("Resume").waitFor();
    host.ticks(10).until("!s.paused").press("Escape");
    proxy.stall(true);
    host.until("!s.seats[1].present");
    proxy.stall(false);
    awaitPlaying(guest);
    proxy.cut();
    awaitPlaying(guest.ticks(30));
    guest.page().reload();
    awaitPlaying(guest);
    Checks.assertAgree(host::evaluate, guest::evaluate);

    guest.page().close();
    host.until("s.online.people === 1 && !s.seats[1].present");
  }

  private String skirmish() {
    return server.address()
        + MAKE
        + "&world="
        + site.add("skirmish.world", SKIRMISH).url("skirmish.world");
  }

  @Test
  void firefoxAndChromiumPlayOneMatch() throws Exception {
    // As a proxy, the static site refuses whatever else Firefox may ask for.
    try (Desktop desktop = new Desktop(URI.create(site.url("")).getAuthority())) {
      Tab guest =
          desktop.launch(Firefox::new, site.add("empty.html", "<!doctype html>").url("empty.html"));
      GamePage host =
          visit(newPage(tiny()), server.address() + MAKE + "&teams=you+friend,idle&seconds=3600");
      guest.open(proxy.through(linkOf(host)).replace("#", "?quality=lowest#"));
      guest.evaluate("void (" + UNDRAWN.replace(";", "") + ") ?? ''");
      guest.until("s.online?.seat === 1 && s.seats[1].present");
      host.until("s.seats[1].id > 0");

      String moved =
          (String)
              host.evaluate(
                  "`Math.hypot(s.seats[1].x - ${s.seats[1].x}, s.seats[1].z - ${s.seats[1].z}) > 2`");
      // The bot may have left it in any corner, so it tries each way in turn.
      for (int i = 0; !host.evaluate(moved).equals(true); i++) {
        assertThat(i).as("tries, in %s", host.state()).isLessThan(MOST_TRIES);
        String key = List.of("w", "d", "s", "a").get(i % 4);
        guest.key(key, true);
        host.ticks(45);
        guest.key(key, false);
      }

      // The host is too near the room to need guesses. It is the guest that must take some back.
      for (int i = 0; guest.read("s.online.rollbacks").equals("0"); i++) {
        assertThat(i).as("tries, in %s", host.state()).isLessThan(MOST_TRIES);
        host.press("Space").ticks(30);
      }

      host.ticks(30);
      Checks.assertAgree(host::evaluate, guest::read);
    }
  }

  private Page watched() {
    Page page = newPage(tiny());
    page.addInitScript(Path.of("src/test/resources/flatshade/e2e/online/witness.js"));
    return page;
  }

  /** A starved page rightly waits longer, but only so as to guess no further than is easy. */
  private static void assertJumpsShowInTwoTicksAndSoundOnce(GamePage guest) {
    String good =
        """
        witness.jumps.filter(jump => jump.guessed && jump.sounds === 1
          && jump.ticksWaited <= jump.delay && (jump.delay === 2 || jump.depth >= %d))"""
            .formatted(Play.EASY_DEPTH);
    pressUntil(guest, "Space", guest, good + ".length >= 2");
  }

  /** A press is dropped while the picture is held, so there may have to be several. */
  private static void pressUntil(GamePage player, String key, GamePage watcher, String seen) {
    for (int i = 0; !watcher.evaluate(seen).equals(true); i++) {
      assertThat(i)
          .as("tries for %s, with jumps %s", seen, player.evaluate("witness.jumps"))
          .isLessThan(MOST_TRIES);
      player.until("s.player.y < 0.01").press(key).ticks(55);
    }
  }

  /** The guest guesses ahead, and yet sees no fall at a tick when the host saw none. */
  private static void assertNobodyFellBeforeItWasCertain(GamePage host, GamePage guest) {
    guest.until("witness.falls().length >= 3");
    String atTheHost = (String) host.evaluate("JSON.stringify(witness.units)");
    String early =
        "witness.falls().filter(unit => unit.cameBack || unit.goneAt <= (%s)[unit.id]?.seenAt)";
    assertThat((List<?>) guest.evaluate(early.formatted(atTheHost))).isEmpty();
  }
}
