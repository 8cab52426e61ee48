package flatshade.engine.math;

/** The arithmetic and number text whose library versions differ between runtimes. */
public final class Numbers {
  private static final int MOST_DIGITS = 15;

  private Numbers() {}

  public static int clamp(int value, int low, int high) {
    return value < low ? low : value > high ? high : value;
  }

  public static double clamp(double value, double low, double high) {
    return value < low ? low : value > high ? high : value;
  }

  /** Rounds down, stopping at the ends of int's range. NaN gives 0. */
  public static int floor(double value) {
    if (value > Integer.MIN_VALUE && value < Integer.MAX_VALUE) {
      int whole = (int) value;
      return whole > value ? whole - 1 : whole;
    }
    return value > 0 ? Integer.MAX_VALUE : value < 0 ? Integer.MIN_VALUE : 0;
  }

  /** Halves go up. */
  public static int round(double value) {
    return floor(value + 0.5);
  }

  public static double length(double x, double z) {
    return Math.sqrt(x * x + z * z);
  }

  public static double length(double x, double y, double z) {
    return Math.sqrt(x * x + y * y + z * z);
  }

  public static double lerp(double from, double to, double share) {
    return from + (to - from) * share;
  }

  /** Moves towards a target by {@code most} or less. */
  public static double approach(double from, double to, double most) {
    return from + clamp(to - from, -most, most);
  }

  /** Reads a plain decimal such as {@code -12.5}; NaN if the text is anything else. */
  public static double parse(String text) {
    boolean negative = text.startsWith("-");
    double digits = 0;
    double divisor = 1;
    int count = 0;
    boolean afterPoint = false;
    for (int i = negative || text.startsWith("+") ? 1 : 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '.' && !afterPoint) {
        afterPoint = true;
      } else if (c < '0' || c > '9' || (count == MOST_DIGITS && !afterPoint)) {
        return Double.NaN;
      } else if (count < MOST_DIGITS) {
        digits = digits * 10 + (c - '0');
        divisor *= afterPoint ? 10 : 1;
        count++;
      }
    }
    return count == 0 ? Double.NaN : (negative ? 0 - digits : digits) / divisor;
  }

  /** Writes a decimal to at most {@code places} places, with no trailing zeros. */
  public static String format(double value, int places) {
    int unit = 1;
    for (int i = 0; i < places; i++) {
      unit *= 10;
    }
    int whole = floor(Math.abs(value));
    int fraction = round((Math.abs(value) - whole) * unit);
    if (fraction == unit) {
      whole++;
      fraction = 0;
    }
    StringBuilder text = new StringBuilder(value < 0 && (whole > 0 || fraction > 0) ? "-" : "");
    text.append(whole).append(fraction > 0 ? "." : "");
    while (fraction > 0) {
      unit /= 10;
      text.append(fraction / unit);
      fraction %= unit;
    }
    return text.toString();
  }
}
