package flatshade.freescape.games.castle;

import flatshade.engine.math.Rng;
import flatshade.engine.state.Ledger;
import flatshade.engine.world.Row;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.core.panel.PanelEvent;
import flatshade.freescape.core.panel.Sounds;

/** Lightning, every 10 to 73 seconds. It is seen under an open sky, and does no harm. */
final class Storm {
  private static final int SHORTEST_LULL = 10;

  /** It strikes within this many degrees of where the player is looking. */
  private static final int SPREAD = 30;

  private int lull = SHORTEST_LULL * Simulation.TICKS_PER_SECOND;

  void tick(Simulation simulation) {
    if (--lull > 0) {
      return;
    }
    int chance = Rng.mix(simulation.seed() + simulation.clock()) >>> 1;
    lull = (SHORTEST_LULL + chance % 64) * Simulation.TICKS_PER_SECOND;
    if (Row.first(simulation.state().area().rows(), "sky") != null) {
      simulation
          .panel()
          .report(PanelEvent.Kind.LIGHTNING, chance / 64 % (2 * SPREAD) - SPREAD, null);
      simulation.panel().sound(Sounds.THUNDER);
    }
  }

  void sync(Ledger ledger) {
    lull = ledger.count("lull", lull);
  }
}
