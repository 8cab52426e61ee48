package flatshade.stackmates.present.sound;

import flatshade.stackmates.events.Event;

/** How fierce the fight within earshot is, as the highest layer of the tune to play. */
final class Heat {
  static final int HIGHEST = 2;

  /** What is kept of the heat in a tick: it halves in about four seconds. */
  private static final double COOLING = 0.997;

  /** The heat at which each layer above the first comes in. A hit is 1. */
  private static final double[] THRESHOLDS = {3, 26};

  private static final double MOST = 40;

  /**
   * A layer stays until the heat is this share of what brought it in, so that it does not flutter.
   */
  private static final double LINGER = 0.55;

  private double heat;
  private int layer;

  /** Takes in an event, which is heard at a share of its full volume. */
  void add(Event event, double closeness) {
    if (event instanceof Event.RallyWarned || event instanceof Event.Warned) {
      heat += MOST * closeness;
    } else if (event instanceof Event.KnockedOut) {
      heat += 4 * closeness;
    } else if (event instanceof Event.Hurt) {
      heat += closeness * closeness;
    }
  }

  /** Cools by a tick, and gives the layer. */
  int tick() {
    heat = Math.min(MOST, heat) * COOLING;
    if (layer < HIGHEST && heat > THRESHOLDS[layer]) {
      layer++;
    } else if (layer > 0 && heat < LINGER * THRESHOLDS[layer - 1]) {
      layer--;
    }
    return layer;
  }
}
