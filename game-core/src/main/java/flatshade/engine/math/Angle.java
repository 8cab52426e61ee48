package flatshade.engine.math;

/**
 * Trigonometry in degrees, from basic arithmetic alone: {@code Math.sin} and its kin differ between
 * the JVM and browsers, which would make replays drift. Results are good to 1e-9.
 *
 * <p>A heading of 0 faces +Z (north) and 90 faces +X (east).
 */
public final class Angle {
  private static final double RADIANS_PER_DEGREE = Math.PI / 180;
  private static final double TAN_15_DEGREES = 0.2679491924311227;
  private static final double TAN_30_DEGREES = 0.5773502691896257;

  private Angle() {}

  /** Exact at whole quarter turns, so that a walk along an axis stays on it. */
  public static double sin(double degrees) {
    double angle = signed(degrees);
    if (angle > 90) {
      angle = 180 - angle;
    } else if (angle < -90) {
      angle = -180 - angle;
    }
    if (angle > 45) {
      return cosSeries((90 - angle) * RADIANS_PER_DEGREE);
    }
    if (angle < -45) {
      return -cosSeries((90 + angle) * RADIANS_PER_DEGREE);
    }
    return sinSeries(angle * RADIANS_PER_DEGREE);
  }

  public static double cos(double degrees) {
    return sin(degrees + 90);
  }

  /** The heading of a direction, from 0 up to 360; 0 for no direction at all. */
  public static double heading(double x, double z) {
    double across = Math.abs(x);
    double along = Math.abs(z);
    if (across == 0 && along == 0) {
      return 0;
    }
    double angle = across <= along ? atan(across / along) : 90 - atan(along / across);
    if (z < 0) {
      angle = 180 - angle;
    }
    return x < 0 ? wrap(-angle) : angle;
  }

  /** The same angle, from 0 up to 360. */
  public static double wrap(double degrees) {
    double angle = degrees >= 0 && degrees < 360 ? degrees : degrees % 360;
    if (angle < 0) {
      angle += 360;
    }
    return angle < 360 ? angle : 0;
  }

  /** The same angle, from above -180 to 180. */
  public static double signed(double degrees) {
    if (degrees > -180 && degrees <= 180) {
      return degrees;
    }
    double angle = wrap(degrees);
    return angle > 180 ? angle - 360 : angle;
  }

  /** Turns the short way round, by {@code most} degrees or less. */
  public static double turnTowards(double from, double to, double most) {
    return wrap(from + Numbers.clamp(signed(to - from), -most, most));
  }

  private static double sinSeries(double x) {
    double s = x * x;
    return x * (1 - s / 6 * (1 - s / 20 * (1 - s / 42 * (1 - s / 72 * (1 - s / 110)))));
  }

  private static double cosSeries(double x) {
    double s = x * x;
    return 1 - s / 2 * (1 - s / 12 * (1 - s / 30 * (1 - s / 56 * (1 - s / 90))));
  }

  /** For ratios from 0 to 1. The series converges slowly, so wide angles are measured from 30. */
  private static double atan(double ratio) {
    boolean wide = ratio > TAN_15_DEGREES;
    double x = wide ? (ratio - TAN_30_DEGREES) / (1 + ratio * TAN_30_DEGREES) : ratio;
    double sum = 0;
    for (int odd = 17; odd >= 1; odd -= 2) {
      sum = 1.0 / odd - x * x * sum;
    }
    return x * sum / RADIANS_PER_DEGREE + (wide ? 30 : 0);
  }
}
