package flatshade.e2e.online;

import flatshade.e2e.browsers.BareChromium;
import flatshade.e2e.browsers.Tab;
import flatshade.e2e.support.BrowserTest;

/** Someone at a tab, who works the menus for direct connections. */
record Player(Tab tab) {
  private static final String SCREEN = "game.shadowRoot.querySelector('.screen:not([hidden])')";

  static Player in(BareChromium chromium) throws Exception {
    return new Player(chromium.newWindow(BrowserTest.UNDRAWN));
  }

  /**
   * Makes a room whose match starts at once, with a seat kept, and asks for an invitation to it.
   */
  String host(Island island, String parameters) throws Exception {
    open(island.url(RoomServerTest.MAKE + "&world=endless.world&teams=you+friend" + parameters));
    tab.until("s.tick > 0 && !game.pause()");
    click("Invite a friend");
    return shared();
  }

  /** Opens an invitation, and gives the reply to it. */
  String answer(String invitation) throws Exception {
    open(invitation.replace("#", (invitation.contains("?") ? "&" : "?") + "quality=lowest#"));
    return shared();
  }

  /** Pastes a guest's reply, and sees that both then play one match. */
  void admit(Player guest, String reply) throws Exception {
    paste(reply, "Resume");
    guest.awaitSeat();
    Checks.assertAgree(tab::read, guest.tab::read);
  }

  void awaitSeat() throws Exception {
    tab.until("s.online.seat === 1 && s.seats[1].present");
  }

  void click(String label) throws Exception {
    String button =
        "[...%s?.querySelectorAll('button') ?? []].find(each => each.textContent === '%s')"
            .formatted(SCREEN, label);
    tab.until("!!" + button);
    tab.read(button + ".click()");
  }

  /** The link or code that the screen offers. */
  String shared() throws Exception {
    String text = SCREEN + "?.querySelector('.share:not([hidden]) [readonly]')?.value";
    tab.until("!!" + text);
    return tab.read(text);
  }

  void paste(String text, String answer) throws Exception {
    tab.read(SCREEN + ".querySelector('input:not([readonly])').value = '" + text + "'");
    click("Connect");
    awaitWords(answer);
  }

  void awaitWords(String words) throws Exception {
    tab.until(SCREEN + "?.textContent.includes('" + words + "')");
  }

  private void open(String url) throws Exception {
    tab.open(url);
    tab.evaluate(BrowserTest.UNDRAWN + "''");
  }
}
