package flatshade.web.stackmates;

import flatshade.engine.play.Command;
import flatshade.engine.play.Game;
import flatshade.engine.play.StateHash;
import java.util.List;
import java.util.function.Supplier;

/** One match after another, as a game that never ends, so that the menus over it stay open. */
final class Backdrop implements Game {
  private final Supplier<Game> next;
  private Game current;

  Backdrop(Supplier<Game> next) {
    this.next = next;
    current = next.get();
  }

  @Override
  public void tick(List<Command> commands) {
    if (current.ended()) {
      current = next.get();
    }
    current.tick(commands);
  }

  @Override
  public boolean ended() {
    return false;
  }

  @Override
  public String rules() {
    return current.rules();
  }

  @Override
  public int ticksPerSecond() {
    return current.ticksPerSecond();
  }

  @Override
  public int ticks() {
    return current.ticks();
  }

  @Override
  public void addTo(StateHash hash) {
    current.addTo(hash);
  }
}
