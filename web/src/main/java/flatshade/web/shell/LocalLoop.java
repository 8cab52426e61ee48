package flatshade.web.shell;

import flatshade.engine.play.Command;
import flatshade.engine.play.FixedStep;
import flatshade.engine.play.Game;
import flatshade.engine.play.Replay;
import flatshade.web.input.Controls;
import java.util.Iterator;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Performance;

/** Ticks the game in play at its own rate, with commands from the player or from a replay. */
final class LocalLoop implements Loop {
  /** A fast replay gives the page a turn after this long, and so plays no faster than it can. */
  private static final double LONGEST_BURST_MILLIS = 200;

  private final Game game;
  private final FixedStep step;
  private final @Nullable Iterator<List<Command>> recorded;

  LocalLoop(Game game, @Nullable Replay replay) {
    this.game = game;
    step = new FixedStep(game.ticksPerSecond());
    recorded = replay == null ? null : replay.iterator();
  }

  @Override
  public Game game() {
    return game;
  }

  @Override
  public boolean canPause() {
    return true;
  }

  @Override
  public boolean isReplay() {
    return recorded != null;
  }

  @Override
  public double blend() {
    return ended() ? 1 : step.blend();
  }

  @Override
  public boolean ended() {
    return game.ended() || (recorded != null && !recorded.hasNext());
  }

  @Override
  public void run(
      App app,
      Controls controls,
      double now,
      double seconds,
      double speed,
      BooleanSupplier running) {
    int ticks = step.advance(seconds, speed);
    double deadline = Performance.now() + LONGEST_BURST_MILLIS;
    for (int left = ticks - 1; left >= 0 && !ended() && running.getAsBoolean(); left--) {
      controls.advance(left == 0 ? Double.POSITIVE_INFINITY : now - seconds * 1000 * left / ticks);
      List<Command> commands = recorded == null ? app.commands() : recorded.next();
      game.tick(commands);
      app.ticked();
      if (speed > 2 && Performance.now() > deadline) {
        break;
      }
    }
  }
}
