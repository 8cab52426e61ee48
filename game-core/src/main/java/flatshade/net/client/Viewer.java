package flatshade.net.client;

import flatshade.engine.play.Command;

/** Whoever plays and watches at a page. */
public interface Viewer {
  /** What one of this page's seats wants now. It is asked once for each tick. */
  Command command(int seat);

  /** The shown game has a new tick, and holds the events to play, each for the only time. */
  void ticked();

  /** The shown game is about to be rolled back and played again. */
  default void correcting() {}

  /** It has been, and is at the same tick as before unless the match has ended. */
  default void corrected() {}

  /** The shown game has moved to another tick, and nothing on the way is to be shown. */
  default void jumped() {}
}
