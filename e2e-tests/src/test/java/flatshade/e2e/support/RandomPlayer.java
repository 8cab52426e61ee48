package flatshade.e2e.support;

import flatshade.engine.math.Rng;
import flatshade.engine.play.Command;
import flatshade.engine.play.Game;
import flatshade.engine.play.Replay;
import flatshade.engine.play.Setup;
import java.util.List;

/** Seeded commands that change a few times a second. */
public final class RandomPlayer {
  private final Rng random = new Rng(1);
  private final int buttons;
  private Command command = Command.IDLE;

  /** Presses only the buttons of a mask. */
  public RandomPlayer(int buttons) {
    this.buttons = buttons;
  }

  public List<Command> next() {
    if (random.chance(0.08)) {
      int pressed = random.chance(0.5) ? random.nextInt() & buttons : 0;
      command = new Command(axis(), axis(), axis(), axis(), pressed, 0);
    }
    return List.of(command);
  }

  /** Plays a game that has just started, for so long or to its end. */
  public Replay record(Setup setup, Game game, int seconds) {
    Replay replay = new Replay(game.rules(), setup);
    while (game.ticks() < seconds * game.ticksPerSecond() && !game.ended()) {
      List<Command> commands = next();
      replay.add(commands);
      game.tick(commands);
    }
    return replay;
  }

  private int axis() {
    return random.below(2 * Command.FULL + 1) - Command.FULL;
  }
}
