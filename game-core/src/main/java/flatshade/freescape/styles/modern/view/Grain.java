package flatshade.freescape.styles.modern.view;

import flatshade.engine.math.Numbers;
import flatshade.engine.math.Rng;

/** A faint mottling, which gives bare surfaces a size and a speed. It tiles. */
public final class Grain {
  public static final int SIDE = 256;

  private Grain() {}

  /** Greys round the middle one, row by row, as 0xRRGGBB. */
  public static int[] pixels() {
    int[] pixels = new int[SIDE * SIDE];
    for (int y = 0; y < SIDE; y++) {
      for (int x = 0; x < SIDE; x++) {
        double sum = 0.36 * smooth(x, y, 32) + 0.3 * smooth(x, y, 8) + 0.34 * dot(x, y, 1);
        pixels[y * SIDE + x] = 0x010101 * (int) (255 * sum);
      }
    }
    return pixels;
  }

  private static double smooth(int x, int y, int size) {
    double across = (double) (x % size) / size;
    return Numbers.lerp(
        Numbers.lerp(dot(x, y, size), dot(x + size, y, size), across),
        Numbers.lerp(dot(x, y + size, size), dot(x + size, y + size, size), across),
        (double) (y % size) / size);
  }

  private static double dot(int x, int y, int size) {
    return (Rng.mix((x % SIDE / size * SIDE + y % SIDE / size) + (size << 16)) & 0xFF) / 255.0;
  }
}
