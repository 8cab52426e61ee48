package flatshade.engine.world.text.syntax;

import flatshade.engine.BadInput;
import flatshade.engine.Platform;

/** Tells which way an editor saved a text file, which neither the JDK nor a browser does. */
public final class TextDecoder {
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
            return width == 4
                ? utf32(bytes, bigEndian)
                : Platform.decode(bytes, bigEndian ? "utf-16be" : "utf-16le");
          }
        }
      }
    }
    String text = Platform.decodeStrictly(bytes, "utf-8");
    return text != null ? text : Platform.decode(bytes, "windows-1252");
  }

  private static int unit(byte[] bytes, int at, int width, boolean bigEndian) {
    int value = 0;
    for (int i = 0; i < width; i++) {
      value = value << 8 | (bytes[at + (bigEndian ? i : width - 1 - i)] & 0xFF);
    }
    return value;
  }

  /** Browsers have no decoder for it. */
  private static String utf32(byte[] bytes, boolean bigEndian) {
    StringBuilder text = new StringBuilder();
    for (int at = 0; at + 4 <= bytes.length; at += 4) {
      int code = unit(bytes, at, 4, bigEndian);
      text.appendCodePoint(Character.isValidCodePoint(code) ? code : 0xFFFD);
    }
    return text.toString();
  }
}
