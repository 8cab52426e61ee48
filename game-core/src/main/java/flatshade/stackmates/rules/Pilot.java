package flatshade.stackmates.rules;

import flatshade.engine.play.Command;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.state.MatchLedger;
import flatshade.stackmates.state.Unit;

/** Commands those units of one team that no person is in charge of. Bots are pilots. */
public interface Pilot {
  /** Leaves every unit standing still. */
  Pilot IDLE = unit -> Command.IDLE;

  /** Called once a tick, before any unit is asked about. */
  default void think() {}

  /** One tick of intent for a unit; see {@link Controls}. */
  Command command(Unit unit);

  /** Lists all that it remembers. */
  default void sync(MatchLedger ledger) {}
}
