package flatshade.engine.scene;

/** Colours as {@code 0xRRGGBB}. They are used as written, with no gamma curve. */
public final class Rgb {
  public static final int WHITE = 0xFFFFFF;

  private Rgb() {}

  public static float red(int rgb) {
    return (rgb >> 16 & 255) / 255f;
  }

  public static float green(int rgb) {
    return (rgb >> 8 & 255) / 255f;
  }

  public static float blue(int rgb) {
    return (rgb & 255) / 255f;
  }

  /** The colour that lies {@code share} (0 to 1) of the way from one colour to another. */
  public static int mix(int from, int to, float share) {
    int mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int start = from >> shift & 255;
      mixed |= (int) (start + ((to >> shift & 255) - start) * share + 0.5f) << shift;
    }
    return mixed;
  }

  /** A colour seen through a filter. */
  static int multiply(int colour, int filter) {
    int product = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      product |= ((colour >> shift & 255) * (filter >> shift & 255) / 255) << shift;
    }
    return product;
  }
}
