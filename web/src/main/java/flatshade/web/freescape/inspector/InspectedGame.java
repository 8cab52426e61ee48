package flatshade.web.freescape.inspector;

import flatshade.engine.play.Command;
import flatshade.engine.play.Game;
import flatshade.engine.play.StateHash;
import flatshade.freescape.core.Simulation;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** A game that stands still while the inspector flies; or, for an arena, no game at all. */
public record InspectedGame(@Nullable Game game, BooleanSupplier held) implements Game {
  @Override
  public String rules() {
    return game == null ? "none" : game.rules();
  }

  @Override
  public int ticksPerSecond() {
    return Simulation.TICKS_PER_SECOND;
  }

  @Override
  public int ticks() {
    return game == null ? 0 : game.ticks();
  }

  @Override
  public void tick(List<Command> commands) {
    if (game != null && !held.getAsBoolean()) {
      game.tick(commands);
    }
  }

  @Override
  public boolean ended() {
    return game != null && game.ended();
  }

  @Override
  public void addTo(StateHash hash) {
    if (game != null) {
      game.addTo(hash);
    }
  }
}
