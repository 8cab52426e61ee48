package flatshade.freescape.rules;

import flatshade.engine.play.Command;
import flatshade.engine.play.Game;
import flatshade.engine.play.StateHash;
import java.util.List;

/** What the first release's {@code Freescape.start} gave: compiled programs name this type. */
public final class Adventure implements Game {
  private final Game game;

  public Adventure(Game game) {
    this.game = game;
  }

  @Override
  public String rules() {
    return game.rules();
  }

  @Override
  public int ticksPerSecond() {
    return game.ticksPerSecond();
  }

  @Override
  public int ticks() {
    return game.ticks();
  }

  @Override
  public void tick(List<Command> commands) {
    game.tick(commands);
  }

  @Override
  public boolean ended() {
    return game.ended();
  }

  @Override
  public void addTo(StateHash hash) {
    game.addTo(hash);
  }
}
