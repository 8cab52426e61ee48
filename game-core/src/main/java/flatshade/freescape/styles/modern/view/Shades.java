package flatshade.freescape.styles.modern.view;

import flatshade.engine.math.Numbers;
import flatshade.engine.world.Rgb;

/** How light a colour looks, from 0 to 1, and the same hue made lighter or darker. */
final class Shades {
  private Shades() {}

  static double brightness(int rgb) {
    return (0.299 * (rgb >> 16) + 0.587 * (rgb >> 8 & 0xFF) + 0.114 * (rgb & 0xFF)) / 255;
  }

  /** Scales a colour as far as its channels allow, and makes up the rest with white. */
  static int withBrightness(int rgb, double wanted) {
    double factor = Math.min(wanted / Math.max(brightness(rgb), 1e-3), 255.0 / strongest(rgb));
    int scaled = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      scaled |= Numbers.round((rgb >> shift & 0xFF) * factor) << shift;
    }
    double reached = brightness(scaled);
    return mix(scaled, Rgb.WHITE, (wanted - reached) / Math.max(1 - reached, 1e-3));
  }

  static int mix(int from, int to, double share) {
    double part = Numbers.clamp(share, 0, 1);
    int colour = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      colour |=
          Numbers.round(Numbers.lerp(from >> shift & 0xFF, to >> shift & 0xFF, part)) << shift;
    }
    return colour;
  }

  /** The same hue with most of its white taken out. */
  static int vivid(int rgb) {
    int white = Math.min(rgb >> 16, Math.min(rgb >> 8 & 0xFF, rgb & 0xFF));
    return rgb - 0x010101 * (white * 4 / 5);
  }

  static boolean isGrey(int rgb) {
    return rgb == (rgb & 0xFF) * 0x010101;
  }

  private static int strongest(int rgb) {
    return Math.max(Math.max(1, rgb >> 16), Math.max(rgb >> 8 & 0xFF, rgb & 0xFF));
  }
}
