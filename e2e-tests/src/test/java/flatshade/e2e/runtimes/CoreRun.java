package flatshade.e2e.runtimes;

import flatshade.e2e.support.RandomPlayer;
import flatshade.e2e.support.Yard;
import flatshade.engine.play.Command;
import flatshade.engine.play.Game;
import flatshade.engine.play.Setup;
import flatshade.freescape.FreescapeGame;
import flatshade.freescape.database.Worlds;
import flatshade.stackmates.Stackmates;
import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * A short game of each kind, which {@link HtmlUnitTest} runs on the JVM and compiles with TeaVM.
 */
public final class CoreRun {
  private static final int TICKS = 60;

  private CoreRun() {}

  public static void main(String[] arguments) {
    System.out.println(hashes());
  }

  static String hashes() {
    Game walk =
        FreescapeGame.start(
            Setup.EMPTY, Worlds.open(Yard.TEXT.getBytes(StandardCharsets.UTF_8), "yard"));
    Game match = Stackmates.start(Setup.EMPTY.with("teams", "you,idle").with("seed", 3));
    RandomPlayer player = new RandomPlayer(0xf);
    for (int tick = 0; tick < TICKS; tick++) {
      List<Command> commands = player.next();
      walk.tick(commands);
      match.tick(commands);
    }
    return walk.hash() + " " + match.hash();
  }
}
