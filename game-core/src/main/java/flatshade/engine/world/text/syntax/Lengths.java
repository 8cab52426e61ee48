package flatshade.engine.world.text.syntax;

import flatshade.engine.math.Numbers;
import flatshade.engine.world.Point;

/** Writes lengths as an author would, and changes them without losing how they were worked out. */
public final class Lengths {
  /** Enough for a 64th. */
  private static final int PLACES = 6;

  private Lengths() {}

  /** World units as cells. */
  public static String text(int units) {
    return Numbers.format(Point.inCells(units), PLACES);
  }

  public static String text(Point point) {
    return text(point.x()) + " " + text(point.y()) + " " + text(point.z());
  }

  /** A number is changed; a sum such as {@code $height*2} stays, and gains or loses a last term. */
  public static String plus(Token token, double amount) {
    String written = token.text();
    if (token.isNumber()) {
      return Numbers.format(token.value() + amount, PLACES);
    }
    int sign = Math.max(written.lastIndexOf('+'), written.lastIndexOf('-'));
    double term =
        sign > 0 && "+-*/(".indexOf(written.charAt(sign - 1)) < 0
            ? Numbers.parse(written.substring(sign))
            : Double.NaN;
    boolean hasTerm = !Double.isNaN(term);
    String last = Numbers.format(amount + (hasTerm ? term : 0), PLACES);
    return (hasTerm ? written.substring(0, sign) : written)
        + (last.equals("0") ? "" : last.startsWith("-") ? last : "+" + last);
  }
}
