package flatshade.stackmates;

import flatshade.engine.play.Command;
import flatshade.engine.state.Ledger;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.match.UnitView;

/** A bot of your own. It commands every unit of one team, and knows only what a player could. */
public interface Bot {
  /** Called once a tick, before any unit is asked about. */
  default void think(Lookout lookout) {}

  /** One tick of intent for a unit; see {@link Controls}. */
  Command command(UnitView unit, Lookout lookout);

  /**
   * Lists whatever it remembers, as {@code x = ledger.number("x", x)}, so that snapshots hold it.
   */
  default void sync(Ledger ledger) {}
}
