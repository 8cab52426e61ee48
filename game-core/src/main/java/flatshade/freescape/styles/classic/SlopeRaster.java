package flatshade.freescape.styles.classic;

/**
 * Turns outlines into runs of pixels as the late engine did. An edge advances by a slope in 256ths
 * of a pixel, which is spread over its rows with both ends counted.
 */
final class SlopeRaster {
  private static final int FRACTION = 8;

  /** One side of an outline, followed upwards from its lowest corner. */
  private static final class Side {
    private final int[] outline;
    private final int way;
    private int corner;
    private int x;
    private int slope;
    private boolean begun;

    Side(int[] outline, int lowest, int way) {
      this.outline = outline;
      this.way = way;
      corner = lowest;
    }

    /** Moves on to a row, and says whether the side reaches it. */
    boolean reach(int y) {
      x += slope;
      for (int turns = 0; outline[corner + 1] == y; turns += 2) {
        int next = Math.floorMod(corner + way, outline.length);
        if (outline[next + 1] < y || turns == outline.length) {
          return false;
        }
        if (outline[next + 1] > y) {
          slope = slope(outline[next] - outline[corner], outline[next + 1] - y);
          x = (outline[corner] << FRACTION) + (begun ? slope >> 1 : slope);
          begun = true;
        }
        corner = next;
      }
      return true;
    }
  }

  private SlopeRaster() {}

  static void fill(int[] outline, int width, Raster.Brush brush) {
    if (outline.length == 4) {
      line(outline, width, brush);
      return;
    }
    int lowest = 0;
    int left = width;
    int right = 0;
    for (int i = 0; i < outline.length; i += 2) {
      lowest = outline[i + 1] <= outline[lowest + 1] ? i : lowest;
      left = Math.min(left, outline[i]);
      right = Math.max(right, outline[i]);
    }
    Side one = new Side(outline, lowest, -2);
    Side other = new Side(outline, lowest, 2);
    boolean rising = true;
    for (int y = outline[lowest + 1]; rising; y++) {
      rising = one.reach(y);
      rising &= other.reach(y);
      if (one.begun && other.begun) {
        run(y, one.x >> FRACTION, other.x >> FRACTION, width, brush);
      } else {
        run(y, left, right, width, brush);
      }
    }
  }

  private static void line(int[] ends, int width, Raster.Brush brush) {
    int low = ends[1] <= ends[3] ? 0 : 2;
    int rows = Math.abs(ends[3] - ends[1]);
    int slope = slope(ends[2 - low] - ends[low], rows);
    for (int i = 0; i <= rows; i++) {
      int from = ((ends[low] << FRACTION) + i * slope) >> FRACTION;
      int to = ((ends[low] << FRACTION) + (i + 1) * slope) >> FRACTION;
      // A slanting line stops short of where its next row starts.
      run(
          ends[low + 1] + i,
          from,
          rows == 0 ? ends[2] : to + Integer.signum(from - to),
          width,
          brush);
    }
  }

  private static int slope(int across, int up) {
    return FixedPoint.scale(across, 1 << FRACTION, up + 1);
  }

  /** A run that rounding has carried off the picture is left out whole. */
  private static void run(int y, int oneEnd, int otherEnd, int width, Raster.Brush brush) {
    int from = Math.min(oneEnd, otherEnd);
    int to = Math.max(oneEnd, otherEnd);
    if (from >= 0 && to <= width) {
      brush.run(y, from, to);
    }
  }
}
