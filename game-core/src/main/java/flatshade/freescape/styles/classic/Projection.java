package flatshade.freescape.styles.classic;

import static flatshade.freescape.styles.classic.FixedPoint.ONE;

import flatshade.engine.math.Numbers;
import flatshade.engine.world.Point;
import flatshade.freescape.core.Lens;
import flatshade.freescape.core.Player;
import flatshade.freescape.core.Title;
import java.util.ArrayList;
import java.util.List;

/** Carries faces from the world to the screen, rounding wherever the original did. */
final class Projection {
  /** Each as the factors of X and Y that, with Z, sum to 0 or more on the visible side. */
  private static final int[][] PLANES = {{0, 0}, {0, -1}, {-1, 0}, {0, 1}, {1, 0}};

  final Point eye;
  final boolean late;
  private final Lens lens;
  private int[] matrix = {ONE, 0, 0, 0, ONE, 0, 0, 0, ONE};

  Projection(Player player, Title title) {
    int[] at = FixedPoint.eye(player);
    eye = new Point(at[0], at[1], at[2]);
    lens = title.lens();
    late = title.lateEngine();
    int s = FixedPoint.sin(player.yaw());
    int c = FixedPoint.cos(player.yaw());
    apply(c, 0, -s, 0, ONE, 0, s, 0, c);
    s = FixedPoint.sin(player.pitch());
    c = FixedPoint.cos(player.pitch());
    apply(ONE, 0, 0, 0, c, s, 0, -s, c);
    s = FixedPoint.sin(player.roll());
    c = FixedPoint.cos(player.roll());
    apply(c, s, 0, -s, c, 0, 0, 0, ONE);
    apply(lens.across(), 0, 0, 0, ONE, 0, 0, 0, lens.depth());
  }

  private void apply(int... left) {
    int[] product = new int[9];
    for (int i = 0; i < product.length; i++) {
      int sum = ONE / 2;
      for (int k = 0; k < 3; k++) {
        sum += left[i - i % 3 + k] * matrix[3 * k + i % 3];
      }
      product[i] = sum >> FixedPoint.SHIFT;
    }
    matrix = product;
  }

  /**
   * A face's outline on the screen, as X and Y in turn, or empty if it is out of view. Both count
   * from 1, and Y counts upwards.
   */
  int[] outline(List<Point> corners) {
    List<Point> points = new ArrayList<>();
    for (Point corner : corners) {
      points.add(transform(corner));
    }
    for (int[] plane : PLANES) {
      points = clip(points, plane);
    }
    int[] outline = new int[2 * points.size()];
    for (int i = 0; i < points.size(); i++) {
      Point point = points.get(i);
      outline[2 * i] = project(point.x(), point.z(), lens.width());
      outline[2 * i + 1] = project(point.y(), point.z(), lens.height());
    }
    return outline;
  }

  /** Whether a face's first three corners run anticlockwise for the eye, wherever it is looking. */
  boolean seesAnticlockwise(List<Point> corners) {
    if (corners.size() < 3) {
      return false;
    }
    Point a = transform(corners.get(0));
    Point b = transform(corners.get(1));
    Point c = transform(corners.get(2));
    double volume = 0;
    for (int axis = 0; axis < 3; axis++) {
      int u = (axis + 1) % 3;
      int v = (axis + 2) % 3;
      volume += a.on(axis) * ((double) b.on(u) * c.on(v) - (double) b.on(v) * c.on(u));
    }
    return volume > 0;
  }

  private Point transform(Point corner) {
    Point offset = corner.minus(eye);
    return new Point(row(0, offset), row(3, offset), row(6, offset));
  }

  private int row(int first, Point offset) {
    if (late) {
      return (matrix[first] * offset.x()
              + matrix[first + 1] * offset.y()
              + matrix[first + 2] * offset.z())
          >> FixedPoint.SHIFT;
    }
    return matrix[first] * offset.x() / ONE
        + matrix[first + 1] * offset.y() / ONE
        + matrix[first + 2] * offset.z() / ONE;
  }

  private static int project(int sideways, int ahead, int extent) {
    int half = extent / 2;
    return Numbers.clamp(half + (ahead > 0 ? half * sideways / ahead : 0), 0, extent);
  }

  private static List<Point> clip(List<Point> points, int[] plane) {
    boolean anyOutside = false;
    boolean anyInside = false;
    for (Point point : points) {
      anyOutside |= clearance(point, plane) < 0;
      anyInside |= clearance(point, plane) > 0;
    }
    if (!anyOutside || !anyInside) {
      return anyOutside ? List.of() : points;
    }
    List<Point> kept = new ArrayList<>();
    for (int i = 0; i < points.size(); i++) {
      Point from = points.get(i);
      Point to = points.get(i + 1 < points.size() ? i + 1 : 0);
      int before = clearance(from, plane);
      int after = clearance(to, plane);
      if (before >= 0) {
        addOnce(kept, from);
      }
      boolean lineReturning = points.size() == 2 && i == 1;
      if (!lineReturning && ((before < 0 && after > 0) || (before > 0 && after < 0))) {
        addOnce(kept, crossing(from, to, before, after, plane));
      }
    }
    if (kept.size() > 1 && kept.get(0).equals(kept.get(kept.size() - 1))) {
      kept.remove(kept.size() - 1);
    }
    return kept.size() < 2 ? List.of() : kept;
  }

  private static int clearance(Point point, int[] plane) {
    return plane[0] * point.x() + plane[1] * point.y() + point.z();
  }

  private static Point crossing(Point from, Point to, int before, int after, int[] plane) {
    int x = from.x() + FixedPoint.scale(to.x() - from.x(), before, before - after);
    int y = from.y() + FixedPoint.scale(to.y() - from.y(), before, before - after);
    int z = from.z() + FixedPoint.scale(to.z() - from.z(), before, before - after);
    // Whatever the rounding did, the point has to lie on the plane.
    if (plane[0] != 0) {
      return new Point(-plane[0] * z, y, z);
    }
    return plane[1] != 0 ? new Point(x, -plane[1] * z, z) : new Point(x, y, 0);
  }

  private static void addOnce(List<Point> points, Point point) {
    if (points.isEmpty() || !points.get(points.size() - 1).equals(point)) {
      points.add(point);
    }
  }
}
