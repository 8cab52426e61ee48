package flatshade.freescape.core;

import flatshade.engine.play.Command;
import flatshade.engine.state.Stateful;
import flatshade.engine.world.LiveItem;

/** A way of moving and aiming. It tells its {@link Simulation} what was touched, shot or used. */
public interface Style extends Stateful {
  /** Takes the player over, as they stand: at the start, and after a switch of styles. */
  void begin();

  /** Plays one tick of input. Not called while a script is paused, or once the game is over. */
  void control(Command command);

  /** Drops the player, who has just stopped flying, on to whatever is below. */
  void drop();

  /** The height at which this style stands on a surface. */
  default double footing(double surface) {
    return surface;
  }

  /** Whether nothing stands between the eye and a sensor that is about to fire. */
  boolean sees(LiveItem sensor);
}
