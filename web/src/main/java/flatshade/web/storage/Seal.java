package flatshade.web.storage;

import org.jspecify.annotations.Nullable;

/** The wrapping of a stored text: {@code 1:CHECKSUM:text}, where 1 is the wrapping's version. */
final class Seal {
  private static final String VERSION = "1:";

  /** The version, eight digits and a colon. */
  private static final int LONGEST = 11;

  private Seal() {}

  static String wrap(String text) {
    // The hash of the text alone would not notice NULs at its start.
    return VERSION + Integer.toHexString((VERSION + text).hashCode()) + ":" + text;
  }

  /** The text, or null if it is damaged or was wrapped by another version. */
  static @Nullable String unwrap(String sealed) {
    String text = sealed.substring(sealed.indexOf(':', VERSION.length()) + 1);
    return wrap(text).equals(sealed) ? text : null;
  }

  /** The text, unchecked; all of it if there is no wrapping to be seen. */
  static String contents(String sealed) {
    int end = sealed.indexOf(':', VERSION.length());
    return end < LONGEST ? sealed.substring(end + 1) : sealed;
  }
}
