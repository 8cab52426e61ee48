package flatshade.freescape.styles.classic;

import java.util.Arrays;

/** Turns outlines into runs of pixels, exactly as the original's filler did. */
final class Raster {
  /** Takes a run with both ends included, in the coordinates of {@link Projection#outline}. */
  interface Brush {
    void run(int y, int fromX, int toX);
  }

  private static final int NONE = -1;

  /** For each row, the first two different places where an edge crosses it. */
  private final int[] first;

  private final int[] second;

  Raster(int height) {
    first = new int[height + 1];
    second = new int[height + 1];
  }

  void fill(int[] outline, Brush brush) {
    if (outline.length == 4) {
      line(outline[0], outline[1], outline[2], outline[3], brush);
      return;
    }
    Arrays.fill(first, NONE);
    Arrays.fill(second, NONE);
    int bottom = first.length;
    int top = 0;
    for (int i = 1; i < outline.length; i += 2) {
      bottom = Math.min(bottom, outline[i]);
      top = Math.max(top, outline[i]);
    }
    for (int from = 0; from < outline.length; from += 2) {
      int to = from + 2 < outline.length ? from + 2 : 0;
      int y = outline[from + 1];
      if (y < outline[to + 1]) {
        edge(outline[from], y, outline[to], outline[to + 1]);
      } else if (y > outline[to + 1]) {
        edge(outline[to], outline[to + 1], outline[from], y);
      } else if (outline[from] != outline[to] && (y == top || y == bottom)) {
        first[y] = outline[from];
        second[y] = outline[to];
      }
    }
    for (int y = bottom; y <= top; y++) {
      if (first[y] != NONE) {
        int other = second[y] == NONE ? first[y] : second[y];
        brush.run(y, Math.min(first[y], other), Math.max(first[y], other));
      }
    }
  }

  /** Goes upwards, and leaves out the top row. */
  private void edge(int x, int y, int topX, int topY) {
    int across = Math.abs(topX - x);
    int up = topY - y;
    for (int i = 0; i < up; i++) {
      int moved =
          up >= across
              ? (up / 2 + i * across) / up
              : i == 0 ? 0 : (i * across - across / 2 + up - 1) / up;
      int crossing = topX < x ? x - moved : x + moved;
      if (first[y + i] == NONE) {
        first[y + i] = crossing;
      } else if (second[y + i] == NONE && crossing != first[y + i]) {
        second[y + i] = crossing;
      }
    }
  }

  /** Bresenham's line, from its lower end. */
  static void line(int x, int y, int endX, int endY, Brush brush) {
    if (y > endY) {
      line(endX, endY, x, y, brush);
      return;
    }
    int across = Math.abs(endX - x);
    int up = endY - y;
    int longer = Math.max(across, up);
    for (int i = 0; i <= longer; i++) {
      int aside = longer == 0 ? 0 : (longer / 2 + i * Math.min(across, up)) / longer;
      int moved = across > up ? i : aside;
      int column = endX < x ? x - moved : x + moved;
      brush.run(y + (across > up ? aside : i), column, column);
    }
  }
}
