package flatshade.engine.world.text.syntax;

import flatshade.engine.Names;
import flatshade.engine.math.Numbers;

/**
 * A word as it was written, or the text between a pair of quotes. Its other forms are kept, since a
 * piece's words are read again wherever it is placed.
 *
 * @param name the form that names are compared in
 * @param value what it comes to as a number or a sum; NaN if it is neither
 * @param start where it begins in the text, quotes included
 * @param end just past where it ends
 */
public record Token(String text, boolean quoted, String name, double value, int start, int end) {
  /** One that is written nowhere, such as the result of a sum. */
  public Token(String text, boolean quoted) {
    this(text, quoted, 0, 0);
  }

  Token(String text, boolean quoted, int start, int end) {
    this(
        text,
        quoted,
        Names.fold(text),
        quoted ? Double.NaN : Arithmetic.evaluate(text),
        start,
        end);
  }

  /** The form that keywords are compared in. Quoted text is never a keyword. */
  public String keyword() {
    return quoted ? "" : name;
  }

  public boolean isNumber() {
    return !quoted && !Double.isNaN(Numbers.parse(text));
  }
}
