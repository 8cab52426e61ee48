package flatshade.freescape.styles.classic;

import flatshade.engine.math.Numbers;
import flatshade.engine.world.Point;
import flatshade.freescape.core.Player;

/** The original's arithmetic: angles in steps of 5 degrees, and sines in which 64 stands for 1. */
final class FixedPoint {
  static final int ONE = 64;
  static final int SHIFT = 6;
  static final int DEGREES_PER_STEP = 5;

  private static final int QUARTER_TURN = 18;
  private static final int[] SINES = {
    0, 6, 11, 17, 22, 27, 32, 37, 41, 45, 49, 52, 55, 58, 60, 62, 63, 64, 64
  };

  private FixedPoint() {}

  /** The nearest angle that the original has. */
  static int snap(double degrees) {
    return Numbers.round(degrees / DEGREES_PER_STEP) * DEGREES_PER_STEP;
  }

  static int sin(double degrees) {
    int steps = Math.floorMod(Numbers.round(degrees / DEGREES_PER_STEP), 4 * QUARTER_TURN);
    int inHalf = steps % (2 * QUARTER_TURN);
    int sine = SINES[Math.min(inHalf, 2 * QUARTER_TURN - inHalf)];
    return steps == inHalf ? sine : -sine;
  }

  static int cos(double degrees) {
    return sin(degrees + 90);
  }

  /** The eye in world units, as X, Y, Z. */
  static int[] eye(Player player) {
    return new int[] {units(player.x()), units(player.y()), units(player.z())};
  }

  private static int units(double cells) {
    return Numbers.floor(cells * Point.CELL);
  }

  /**
   * {@code a * b / c}, rounded as the original does: up from half the divisor, with that half
   * rounded down. Doubles hold the product exactly, where an int might overflow.
   */
  static int scale(int a, int b, int c) {
    double product = Math.abs((double) a * b);
    double divisor = Math.abs((double) c);
    if (product == 0 || divisor == 0) {
      return 0;
    }
    int quotient = Numbers.floor(product / divisor);
    if (product - quotient * divisor >= Numbers.floor(divisor / 2)) {
      quotient++;
    }
    return (a < 0) ^ (b < 0) ^ (c < 0) ? -quotient : quotient;
  }
}
