package flatshade.engine.world.text.syntax;

import flatshade.engine.math.Numbers;

/** Works out a sum such as {@code (4-1)/2}. */
public final class Arithmetic {
  private static final double LARGEST = 1e9;

  private final String text;
  private int at;

  private Arithmetic(String text) {
    this.text = text;
  }

  /** NaN if the text is not a sum, or has no sensible result. */
  public static double evaluate(String text) {
    if (text.isEmpty() || text.charAt(0) > '9') {
      return Double.NaN;
    }
    Arithmetic reader = new Arithmetic(text);
    double value = reader.sum();
    return reader.at == text.length() && Math.abs(value) < LARGEST ? value : Double.NaN;
  }

  private double sum() {
    double value = product();
    while (true) {
      if (skip('+')) {
        value += product();
      } else if (skip('-')) {
        value -= product();
      } else {
        return value;
      }
    }
  }

  private double product() {
    double value = term();
    while (true) {
      if (skip('*')) {
        value *= term();
      } else if (skip('/')) {
        value /= term();
      } else {
        return value;
      }
    }
  }

  private double term() {
    if (skip('-')) {
      return -term();
    } else if (skip('(')) {
      double value = sum();
      return skip(')') ? value : Double.NaN;
    }
    skip('+');
    int start = at;
    while (at < text.length() && isInNumber(text.charAt(at))) {
      at++;
    }
    return Numbers.parse(text.substring(start, at));
  }

  private static boolean isInNumber(char c) {
    return c == '.' || (c >= '0' && c <= '9');
  }

  private boolean skip(char wanted) {
    boolean found = at < text.length() && text.charAt(at) == wanted;
    at += found ? 1 : 0;
    return found;
  }
}
