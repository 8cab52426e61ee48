package flatshade.e2e.runtimes;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import flatshade.e2e.support.BrowserTest;
import flatshade.e2e.support.GamePage;
import flatshade.e2e.support.RandomPlayer;
import flatshade.engine.play.Game;
import flatshade.engine.play.Replay;
import flatshade.engine.play.Setup;
import flatshade.freescape.FreescapeGame;
import flatshade.freescape.database.Worlds;
import flatshade.freescape.styles.modern.Autopilot;
import flatshade.freescape.styles.modern.Driver;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.modes.Modes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Games recorded on the JVM just now reach the same hash as JavaScript and as WebAssembly. */
class SameEverywhereTest extends BrowserTest {
  private static final int SECONDS = 60;

  private static final Setup BOREHOLE = Setup.EMPTY.with("world", "borehole");

  static List<String> modes() {
    return Modes.ids();
  }

  @ParameterizedTest
  @MethodSource("modes")
  void aMatch(String mode) {
    Setup setup =
        Setup.EMPTY
            .with("mode", mode)
            .with("teams", "you,hard")
            .with("seed", 7)
            .with("quality", "lowest");

    assertRandomPlayReplays(setup, Stackmates.start(setup), 0xff);
  }

  @Test
  void aWinningRunOfBorehole() throws IOException {
    String walkthrough = Files.readString(Path.of("../docs/borehole-walkthrough.txt"));

    Driver run = Autopilot.follow(Worlds.bundled("borehole"), BOREHOLE, walkthrough);

    assertReplays(run.replay, run.game);
  }

  @Test
  void boreholeInClassicStyle() {
    Setup setup = BOREHOLE.with("style", "classic");

    assertRandomPlayReplays(setup, FreescapeGame.start(setup, Worlds.bundled("borehole")), 0xf);
  }

  private void assertRandomPlayReplays(Setup setup, Game game, int buttons) {
    assertReplays(new RandomPlayer(buttons).record(setup, game, SECONDS), game);
  }

  /** The page is told only where the replay is, and works out the game from it. */
  private void assertReplays(Replay replay, Game game) {
    site.add("test.replay", replay.toText());
    Page page = newPage(desktop().setViewportSize(160, 120));

    for (String runtime : List.of("js", "wasm")) {
      GamePage played =
          play(page, "replay=test.replay&speed=1000&runtime=" + runtime).until("s.ended");
      assertThat(played.evaluate("[s.runtime, s.tick, s.hash]"))
          .isEqualTo(List.of(runtime, game.ticks(), game.hash()));
    }
  }
}
