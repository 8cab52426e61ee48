package flatshade.freescape.modern;

import flatshade.engine.play.Setup;
import flatshade.engine.world.World;
import flatshade.freescape.FreescapeGame;
import flatshade.freescape.rules.Adventure;

/** The first release's way to start a game. {@link FreescapeGame} offers more. */
public final class Freescape {
  private Freescape() {}

  /** As {@link FreescapeGame#start}. */
  public static Adventure start(Setup setup, World world) {
    return new Adventure(FreescapeGame.start(setup, world));
  }
}
