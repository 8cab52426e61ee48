package flatshade.e2e.runtimes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import flatshade.Resources;
import flatshade.e2e.support.BrowserTest;
import flatshade.e2e.support.GamePage;
import flatshade.e2e.support.OnBothRuntimes;
import flatshade.e2e.support.RandomPlayer;
import flatshade.engine.play.Command;
import flatshade.engine.play.Game;
import flatshade.engine.play.Replay;
import flatshade.engine.play.Setup;
import flatshade.engine.world.text.WorldText;
import flatshade.freescape.FreescapeGame;
import flatshade.freescape.core.PlayerAction;
import java.util.List;

/**
 * Plays a world of endless scripts, missing entrances, zero sizes and deep nesting. A browser has
 * less stack than the JVM, and a division by zero traps in WebAssembly but gives 0 in JavaScript.
 */
class RunawayWorldTest extends BrowserTest {
  private static final int TICKS = 300;
  private static final int TICKS_PER_STYLE = 50;

  @OnBothRuntimes
  void freescapeReachesTheJvmsHashInBothStyles(String runtime) {
    Page page = smallPage();
    for (String rules : List.of("driller", "castle-master")) {
      Setup setup = Setup.EMPTY.with("game", "freescape").with("world", "runaway.world");
      Game game = FreescapeGame.start(setup, WorldText.parse("runaway.world", world(rules)));
      Replay replay = new Replay(game.rules(), setup);
      RandomPlayer player = new RandomPlayer(PlayerAction.SWITCH_STYLE.bit() - 1);
      while (game.ticks() < TICKS && !game.ended()) {
        List<Command> commands = game.ticks() % TICKS_PER_STYLE == 1 ? extremes() : player.next();
        replay.add(commands);
        game.tick(commands);
      }
      site.add("runaway.world", world(rules)).add("test.replay", replay.toText());

      GamePage played = play(page, "replay=test.replay&speed=20&runtime=" + runtime);

      assertThat(played.until("s.ended").evaluate("[s.runtime, s.tick, s.hash]"))
          .isEqualTo(List.of(runtime, TICKS, game.hash()));
    }
  }

  @OnBothRuntimes
  void aMatchGoesOn(String runtime) {
    GamePage game = play(smallPage(), "game=stackmates&quality=lowest&runtime=" + runtime);

    game.drop("runaway.world", world("stackmates").getBytes(UTF_8));

    // No bundled arena reaches so far east, and a step on the floor leads further, to the gate.
    game.until("s.player.x > 50").holdUntil("s.player.x > 60", "KeyW").ticks(70);
    assertThat(game.evaluate("[s.runtime, s.ended]")).isEqualTo(List.of(runtime, false));
  }

  /** Switches style, with numbers that only a replay could hold. */
  private static List<Command> extremes() {
    int least = Integer.MIN_VALUE;
    return List.of(new Command(least, -1, least, least, PlayerAction.SWITCH_STYLE.bit(), least));
  }

  private static String world(String rules) {
    return Resources.text("samples/runaway.world").replace("rules driller", "rules " + rules);
  }

  private Page smallPage() {
    return newPage(desktop().setViewportSize(160, 120));
  }
}
