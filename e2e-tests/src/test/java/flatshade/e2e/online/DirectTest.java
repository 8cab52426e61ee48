package flatshade.e2e.online;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.e2e.browsers.BareChromium;
import flatshade.e2e.browsers.BareChromium.Window;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * On a static host the room runs in a page, and its guests come by codes that are carried by hand.
 */
class DirectTest {
  private static final String SCREEN = "game.shadowRoot.querySelector('.screen:not([hidden])')";

  @Test
  void aGuestComesByCodesAndNeitherHiddenTabStopsTheOther() throws Exception {
    try (Island island = new Island();
        BareChromium chromium = new BareChromium(island.entrance())) {
      Window host = chromium.newWindow(RoomServerTest.UNDRAWN);
      Window guest = chromium.newWindow(RoomServerTest.UNDRAWN);
      host.open(island.url(RoomServerTest.MAKE + "&seconds=3600&teams=you+friend,idle"));
      host.until("s.tick > 0 && !game.pause()");
      click(host, "Invite a friend");
      String invitation = shared(host);
      awaitWords(host, "works only on one network");
      guest.open(invitation);
      String reply = shared(guest);
      assertThat(List.of(invitation.replaceFirst(".*=", ""), reply))
          .allMatch(code -> code.length() < 200);

      paste(host, invitation, "That is your own invitation");
      paste(host, reply.substring(0, reply.length() - 5), "That is not a whole code");
      paste(host, "2" + reply.substring(1), "another version");
      paste(host, reply, "Resume");
      guest.until("s.online.seat === 1 && s.seats[1].present");
      click(host, "Invite a friend");
      paste(host, reply, "has been answered already");
      click(host, "Back");
      click(host, "Resume");

      hideAndComeBack(guest, 1, host);
      hideAndComeBack(host, 0, guest);
      Checks.assertAgree(host::read, guest::read);

      host.read("game.pause()");
      click(host, "Leave room");
      awaitWords(host, "End the room?");
      click(host, "Leave room");
      awaitWords(guest, "The connection to the host has ended");
    }
  }

  /** The key is let go while the tab is hidden, and so is never heard to be. */
  private static void hideAndComeBack(Window hider, int seat, Window other) throws Exception {
    hider.key("s", true);
    hider.hide(true);
    hider.until("document.hidden");
    other.until("!s.seats[%d].present".formatted(seat));
    // A hidden page's own timers would give the room one tick a second, and Patience would run out.
    String later = "s.tick > " + other.read("s.tick + 150");
    other.until(later);
    hider.until(later);

    hider.hide(false);
    hider.until("s.online.play === 'playing' && s.seats[%d].present".formatted(seat));
    hider.until(
        """
        (() => {
          const place = `${s.player.x},${s.player.z}`;
          if (window.rest?.place !== place) window.rest = { place, tick: s.tick };
          return s.tick - rest.tick > 20;
        })()""");
  }

  private static void click(Window window, String label) throws Exception {
    String button =
        "[...%s?.querySelectorAll('button') ?? []].find(each => each.textContent === '%s')"
            .formatted(SCREEN, label);
    window.until("!!" + button);
    window.read(button + ".click()");
  }

  private static String shared(Window window) throws Exception {
    String text = SCREEN + "?.querySelector('.share:not([hidden]) [readonly]')?.value";
    window.until("!!" + text);
    return window.read(text);
  }

  private static void paste(Window window, String text, String answer) throws Exception {
    window.read(SCREEN + ".querySelector('input:not([readonly])').value = '" + text + "'");
    click(window, "Connect");
    awaitWords(window, answer);
  }

  private static void awaitWords(Window window, String words) throws Exception {
    window.until(SCREEN + "?.textContent.includes('" + words + "')");
  }
}
