package flatshade.engine.world;

import flatshade.engine.script.Script;
import org.jspecify.annotations.Nullable;

/**
 * One step of an {@link Animation}. Directions and places are the area's, however it has turned.
 */
public sealed interface Leg {
  int TICKS_PER_SECOND = 50;

  /** How long it takes. */
  default int ticks() {
    return 0;
  }

  /** How a move is spread over its time. */
  enum Pace {
    EVENLY,
    SPEEDING,
    SLOWING,
    SMOOTHLY;

    /** The share of the move that is made in a share of the time. */
    double made(double time) {
      return switch (this) {
        case EVENLY -> time;
        case SPEEDING -> time * time;
        case SLOWING -> time * (2 - time);
        case SMOOTHLY -> time * time * (3 - 2 * time);
      };
    }
  }

  /** A slide by nothing is a pause. */
  record Slide(Point by, int ticks, Pace pace) implements Leg {}

  /**
   * A turn or a tip.
   *
   * @param towards where the top leans; or {@code UP} for a turn clockwise, as seen from above
   * @param pivot null for the middle of the objects, wherever they then are
   */
  record Turn(Direction towards, int degrees, @Nullable Point pivot, int ticks, Pace pace)
      implements Leg {}

  /** Waits for the next STARTANIM. */
  record Hold() implements Leg {}

  /** Runs a script by itself. Its instructions all have the touch trigger. */
  record Cue(Script script) implements Leg {}
}
