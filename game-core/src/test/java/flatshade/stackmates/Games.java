package flatshade.stackmates;

import flatshade.engine.play.Setup;
import flatshade.engine.world.World;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.rules.Pilot;
import java.util.function.Function;

/** Games in which the built-in bots are replaced. */
public final class Games {
  private Games() {}

  /** Whatever no person commands stands still. */
  public static Stackmates withoutBots(Setup setup, World world) {
    return piloted(setup, world, match -> Pilot.IDLE);
  }

  static Stackmates piloted(Setup setup, World world, Function<Match, Pilot> pilot) {
    Stackmates game = Stackmates.start(setup, world);
    game.pilots.replaceAll(bot -> pilot.apply(game.match()));
    return game;
  }
}
