package flatshade.engine.world.text.syntax;

import flatshade.engine.BadInput;
import org.jspecify.annotations.Nullable;

/**
 * Turns a text file's bytes into characters, whichever way an editor saved it. The JDK's charsets
 * would do, but they are a large download for the browser.
 */
public final class TextDecoder {
  /** Windows-1252's characters 0x80 to 0x9F; the rest of that code page is Latin-1. */
  private static final String WINDOWS_EXTRAS = "€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";

  private static final int MOST_MEGABYTES = 8;

  private TextDecoder() {}

  /** A whole file, which is refused if it is too large. */
  public static String decode(String file, byte[] bytes) {
    if (bytes.length > MOST_MEGABYTES << 20) {
      throw new BadInput(file + " is over " + MOST_MEGABYTES + " MB, the most for world text.");
    }
    return decode(bytes);
  }

  /** Reads UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, or else Windows-1252. */
  public static String decode(byte[] bytes) {
    if (bytes.length >= 4) {
      for (int width = 4; width >= 2; width -= 2) {
        for (boolean bigEndian : new boolean[] {false, true}) {
          // World text starts with a mark or with ASCII, which gives the byte order away.
          int first = unit(bytes, 0, width, bigEndian);
          if (first == 0xFEFF || (first > 0 && first < 0x80)) {
            return wide(bytes, width, bigEndian);
          }
        }
      }
    }
    String text = utf8(bytes);
    return text != null ? text : windows(bytes);
  }

  private static int unit(byte[] bytes, int at, int width, boolean bigEndian) {
    int value = 0;
    for (int i = 0; i < width; i++) {
      value = value << 8 | (bytes[at + (bigEndian ? i : width - 1 - i)] & 0xFF);
    }
    return value;
  }

  private static String wide(byte[] bytes, int width, boolean bigEndian) {
    StringBuilder text = new StringBuilder();
    for (int at = 0; at + width <= bytes.length; at += width) {
      append(text, unit(bytes, at, width, bigEndian));
    }
    return text.toString();
  }

  private static @Nullable String utf8(byte[] bytes) {
    StringBuilder text = new StringBuilder(bytes.length);
    int at = 0;
    while (at < bytes.length) {
      int code = bytes[at++] & 0xFF;
      if (code >= 0x80) {
        int following = code >= 0xF0 ? 3 : code >= 0xE0 ? 2 : 1;
        if (code < 0xC2 || code > 0xF4 || at + following > bytes.length) {
          return null;
        }
        code &= 0x3F >> following;
        for (int i = 0; i < following; i++) {
          if ((bytes[at] & 0xC0) != 0x80) {
            return null;
          }
          code = code << 6 | (bytes[at++] & 0x3F);
        }
      }
      append(text, code);
    }
    return text.toString();
  }

  private static String windows(byte[] bytes) {
    StringBuilder text = new StringBuilder(bytes.length);
    for (byte each : bytes) {
      int code = each & 0xFF;
      text.append(code >= 0x80 && code < 0xA0 ? WINDOWS_EXTRAS.charAt(code - 0x80) : (char) code);
    }
    return text.toString();
  }

  private static void append(StringBuilder text, int code) {
    text.appendCodePoint(code >= 0 && code <= Character.MAX_CODE_POINT ? code : 0xFFFD);
  }
}
