package flatshade.e2e.browsers;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.e2e.support.RandomPlayer;
import flatshade.e2e.support.Site;
import flatshade.engine.play.Game;
import flatshade.engine.play.Replay;
import flatshade.engine.play.Setup;
import flatshade.freescape.FreescapeGame;
import flatshade.freescape.database.Worlds;
import flatshade.stackmates.Stackmates;
import java.net.URI;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/**
 * Both games start, take keys, and end a replay on the JVM's hash. A browser that is missing, or
 * that cannot open an empty page with WebGL2, is skipped; once it has, any fault is a failure.
 */
class OtherBrowsersTest {
  private static final int REPLAY_SECONDS = 30;
  private static final String ESCAPE = "\uE00C";

  private final Site site = new Site().add("empty.html", "<!doctype html>");
  private Tab tab;

  @Test
  void bothGamesPlayInFirefox() throws Exception {
    playBothGames(Firefox::new);
  }

  @Test
  void bothGamesPlayInWebKit() throws Exception {
    playBothGames(WebKit::new);
  }

  @AfterEach
  void closeSite() {
    site.close();
  }

  private void playBothGames(Desktop.Launcher browser) throws Exception {
    // As a proxy, the site refuses everything.
    try (Desktop desktop = new Desktop(URI.create(site.url("")).getAuthority())) {
      tab = desktop.launch(browser, site.url("empty.html"));

      assertTakesKeys("game=stackmates&teams=you,idle&seed=1&quality=lowest");
      assertTakesKeys("game=freescape&world=borehole&quality=lowest");

      Setup match = Setup.EMPTY.with("teams", "you,hard").with("seed", 7).with("quality", "lowest");
      assertReplays(match, Stackmates.start(match), 0xff);
      Setup walk = Setup.EMPTY.with("world", "borehole").with("quality", "lowest");
      assertReplays(walk, FreescapeGame.start(walk, Worlds.bundled("borehole")), 0xf);
    }
  }

  private void assertTakesKeys(String query) throws Exception {
    tab.open(site.url("index.html?" + query));
    tab.until("s.tick > 0");
    String moved =
        tab.read("`Math.hypot(s.player.x - ${s.player.x}, s.player.z - ${s.player.z}) > 1`");

    tab.key("w", true);
    tab.until(moved);
    tab.key("w", false);
    tab.key(ESCAPE, true);
    tab.key(ESCAPE, false);
    tab.until("s.paused");
  }

  private void assertReplays(Setup setup, Game game, int buttons) throws Exception {
    Replay replay = new RandomPlayer(buttons).record(setup, game, REPLAY_SECONDS);
    site.add("test.replay", replay.toText());
    for (String runtime : List.of("js", "wasm")) {
      tab.open(site.url("index.html?replay=test.replay&speed=1000&runtime=" + runtime));
      tab.until("s.ended");
      assertThat(tab.read("[s.runtime, s.tick, s.hash]"))
          .isEqualTo(runtime + "," + game.ticks() + "," + game.hash());
    }
  }
}
