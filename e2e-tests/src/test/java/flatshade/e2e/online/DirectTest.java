package flatshade.e2e.online;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.e2e.browsers.BareChromium;
import flatshade.e2e.browsers.BareChromium.Window;
import flatshade.e2e.browsers.Desktop;
import flatshade.e2e.support.BrowserTest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/**
 * On a static host the room runs in a page, and its guests come by codes that are carried by hand.
 */
class DirectTest {
  @RegisterExtension final Island island = new Island();

  @Test
  void aGuestComesByCodesAndNeitherHiddenTabStopsTheOther() throws Exception {
    try (BareChromium chromium = new BareChromium(island.entrance())) {
      Window hostWindow = chromium.newWindow(BrowserTest.UNDRAWN);
      Window guestWindow = chromium.newWindow(BrowserTest.UNDRAWN);
      Player host = new Player(hostWindow);
      Player guest = new Player(guestWindow);
      String invitation = host.host(island, "");
      host.awaitWords("works only on one network");
      String reply = guest.answer(invitation);
      assertThat(List.of(invitation.replaceFirst(".*=", ""), reply))
          .allMatch(code -> code.length() < 200);

      host.paste(invitation, "That is your own invitation");
      host.paste(reply.substring(0, reply.length() - 5), "That is not a whole code");
      host.paste("2" + reply.substring(1), "another version");
      host.paste(reply + ".", "Resume");
      guest.awaitSeat();
      host.click("Invite a friend");
      host.paste(reply, "has been answered already");
      host.click("Back");
      host.click("Resume");

      hideAndComeBack(guestWindow, 1, hostWindow);
      hideAndComeBack(hostWindow, 0, guestWindow);
      Checks.assertAgree(hostWindow::read, guestWindow::read);

      hostWindow.read("game.pause()");
      host.click("Leave room");
      host.awaitWords("End the room?");
      host.click("Leave room");
      guest.awaitWords("The connection to the host has ended");
    }
  }

  @Slow
  @Test
  void firefoxHostsChromiumWhileHidingItsAddress() throws Exception {
    try (Desktop desktop = island.desktop();
        BareChromium chromium = new BareChromium(island.entrance())) {
      Player host = island.firefox(desktop, island.entrance());
      Player guest = Player.in(chromium);
      host.admit(guest, guest.answer(host.host(island, "")));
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
}
