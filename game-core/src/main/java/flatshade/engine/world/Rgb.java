package flatshade.engine.world;

import flatshade.engine.Names;

/** Colours as 0xRRGGBB. They are used as written, with no gamma curve. */
public final class Rgb {
  public static final int WHITE = 0xFFFFFF;

  private Rgb() {}

  /** Reads {@code #rrggbb} or {@code #rgb}; -1 if the text is anything else. */
  public static int parse(String text) {
    boolean brief = text.length() == 4;
    if (!text.startsWith("#") || !(brief || text.length() == 7)) {
      return -1;
    }
    int colour = 0;
    for (char c : Names.fold(text.substring(1)).toCharArray()) {
      int digit = "0123456789abcdef".indexOf(c);
      if (digit < 0) {
        return -1;
      }
      colour = brief ? colour << 8 | digit * 0x11 : colour << 4 | digit;
    }
    return colour;
  }

  public static String text(int colour) {
    return "#" + Integer.toHexString(colour | 0x1000000).substring(1);
  }

  /** A colour seen through a filter. */
  public static int multiply(int colour, int filter) {
    int product = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      product |= ((colour >> shift & 0xFF) * (filter >> shift & 0xFF) / 0xFF) << shift;
    }
    return product;
  }

  /** A colour that is so many percent of the way from one to another. */
  public static int mix(int from, int to, int percent) {
    int colour = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int channel = (from >> shift & 0xFF) * (100 - percent) + (to >> shift & 0xFF) * percent;
      colour |= (channel / 100) << shift;
    }
    return colour;
  }
}
