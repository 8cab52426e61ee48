package flatshade.stackmates.ai.paths;

/**
 * A way through the air from one place to another in the same row or column: a leap over a gap, or
 * a throw from a spring. Heights are above the place where it starts.
 *
 * @param thrust how high the spring throws; 0 for a leap
 * @param brink how far on from its start a leap takes off
 * @param span how far it must go through the air
 * @param cruise how high a spring must have thrown a body before it sets off
 * @param rise the height of the landing
 */
public record Flight(
    int from, int to, int thrust, double brink, double span, double cruise, double rise) {
  /** Headroom is surveyed for a leap this high, so a higher jump is not counted on. */
  static final double LEAP_HEIGHT = 1.3;

  /** A body lands on its front edge, and catches a ledge that it is just below. */
  private static final double LANDING_GRACE = 0.25;

  /** A body leaves a spring with no speed across the ground. */
  private static final double STANDING_START = 0.1;

  boolean suits(Agility agility) {
    if (agility.pace() == 0) {
      return false;
    }
    if (thrust > 0) {
      return span + STANDING_START <= agility.pace() * agility.airtime(thrust, cruise, rise);
    }
    double peak = Math.min(agility.jump(), LEAP_HEIGHT);
    return peak > Math.max(rise, 0)
        && span - LANDING_GRACE <= agility.pace() * agility.airtime(peak, 0, rise);
  }
}
