package flatshade.e2e.support;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import org.junit.jupiter.api.BeforeEach;

/** A test whose site also serves the {@link Yard}. */
public abstract class YardTest extends BrowserTest {
  @BeforeEach
  void serveTheYard() {
    site.add("yard.world", Yard.TEXT);
  }

  /** Opens a page of the test's own, beside the site's files. */
  public Page host(Browser.NewContextOptions options, String body) {
    site.add("host.html", "<!doctype html><script type=module src=flatshade.js></script>" + body);
    Page page = newPage(options);
    page.navigate(site.url("host.html"));
    return page;
  }

  /** Checks that the real W key moves the player. */
  public static void walk(GamePage game) {
    double start = game.number("s.player.z");
    game.holdUntil("s.player.z > " + start, "KeyW");
  }

  /** Checks that the player comes to rest, and stays there. */
  public static void assertStandsStill(GamePage game) {
    double rest = game.ticks(25).number("s.player.z");
    assertThat(game.ticks(10).number("s.player.z")).isEqualTo(rest);
  }
}
