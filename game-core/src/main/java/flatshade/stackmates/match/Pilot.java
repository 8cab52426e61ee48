package flatshade.stackmates.match;

import flatshade.engine.play.Command;
import flatshade.engine.play.StateHash;

/** Commands those units of one team that no person is in charge of. Bots are pilots. */
public interface Pilot {
  /** Leaves every unit standing still. */
  Pilot IDLE = unit -> Command.IDLE;

  /** Called once a tick, before any unit is asked about. The last tick's events are still there. */
  default void think() {}

  /** One tick of intent for a unit; see {@link Controls}. */
  Command command(Unit unit);

  /** Adds what it remembers, so that a drift shows before it has moved a unit. */
  default void addTo(StateHash hash) {}
}
