package flatshade.e2e.online;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import flatshade.cli.serve.SiteServer;
import flatshade.e2e.support.BrowserTest;
import flatshade.e2e.support.GamePage;
import flatshade.e2e.support.Site;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** A test that also has the jar's server, which gives the site and its rooms on one port. */
abstract class RoomServerTest extends BrowserTest {
  static final String MAKE = "?game=stackmates&quality=lowest&online=new";

  SiteServer server;

  @BeforeEach
  void startTheServer() throws IOException {
    server = new SiteServer(folder(), null, 0);
  }

  /** What the server serves. */
  Path folder() throws IOException {
    return Site.FOLDER;
  }

  @AfterEach
  void stopTheServer() {
    server.close();
  }

  /** Someone new, at an address. */
  GamePage visit(String url) {
    return visit(newPage(desktop()), url);
  }

  GamePage visit(Page page, String url) {
    page.navigate(url);
    return new GamePage(page).ready();
  }

  static Browser.NewContextOptions tiny() {
    return desktop().setViewportSize(320, 200);
  }

  /** Waits for a page to be playing the second seat. */
  static void awaitPlaying(GamePage guest) {
    guest.until(
        "s.online?.status === 'connected' && s.online.play === 'playing'"
            + " && s.online.seat === 1 && s.seats[1].present");
  }

  static String linkOf(GamePage game) {
    return (String) game.until("s.online?.link").evaluate("s.online.link");
  }

  static void assertSays(Locator place, String words) {
    PlaywrightAssertions.assertThat(place).containsText(words);
  }
}
