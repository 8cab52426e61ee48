package flatshade.engine.world.text;

import flatshade.engine.math.Numbers;
import flatshade.engine.world.Names;

/** A word as it was written, or the text between a pair of quotes. */
record Token(String text, boolean quoted) {
  /** The form that keywords are compared in. Quoted text is never a keyword. */
  String keyword() {
    return quoted ? "" : Names.fold(text);
  }

  /** The form that names are compared in. */
  String name() {
    return Names.fold(text);
  }

  boolean isNumber() {
    return !quoted && !Double.isNaN(Numbers.parse(text));
  }
}
