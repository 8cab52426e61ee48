package flatshade.freescape.styles.classic;

import flatshade.engine.math.Numbers;
import flatshade.engine.world.Face;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Point;
import flatshade.engine.world.Sensor;
import flatshade.engine.world.Shape;
import flatshade.engine.world.Solid;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** One object as the camera sees it: the outlines of the faces that are turned to the eye. */
final class Figure {
  /** A face on the screen, as {@link Projection#outline} gives it. */
  @SuppressWarnings("ArrayRecordComponent") // Patches are never compared.
  record Patch(int[] outline, int material) {
    boolean isLine() {
      return outline.length == 4;
    }

    /** Whether a point is inside the outline, or on it. */
    boolean holds(int x, int y) {
      boolean edgeToLeft = false;
      boolean edgeToRight = false;
      for (int from = 0; from < outline.length; from += 2) {
        int to = (from + 2) % outline.length;
        int up = outline[to + 1] - outline[from + 1];
        if ((outline[from + 1] - y) * (outline[to + 1] - y) <= 0) {
          double across = (double) (outline[to] - outline[from]) * (y - outline[from + 1]);
          int crossing = outline[from] + (up == 0 ? 0 : Numbers.floor(across / up));
          edgeToLeft |= crossing <= x;
          edgeToRight |= crossing >= x;
        }
      }
      return edgeToLeft && edgeToRight;
    }
  }

  /**
   * Corners of a box; bits 0, 1 and 2 pick the high end of X, Y and Z. Where an outline starts, and
   * which way it runs, move the odd pixel: these orders give the original's.
   */
  private static final int[][] CUBOID_SIDES = {
    {0, 2, 6, 4}, {1, 5, 7, 3}, {0, 4, 5, 1}, {3, 7, 6, 2}, {0, 1, 3, 2}, {4, 6, 7, 5}
  };

  private static final int[][] RECTANGLES = {{0, 4, 6, 2}, {0, 1, 5, 4}, {0, 1, 3, 2}};

  /** Twice what a game file can show at once. Beyond this, the furthest are left out. */
  private static final int MOST_IN_VIEW = 1000;

  final LiveItem item;
  final List<Patch> patches = new ArrayList<>();

  /** Its box, measured from the eye. */
  private final Point low;

  private final Point high;
  private final Projection camera;

  Figure(LiveItem item, Projection camera) {
    this.item = item;
    this.camera = camera;
    low = item.position().minus(camera.eye);
    high = low.plus(item.size());
    if (item.item() instanceof Sensor sensor) {
      add(outline(List.of(sensor.position(), sensor.position())), sensor.material());
    } else if (item.item() instanceof Solid solid) {
      addFaces(solid);
    }
  }

  /**
   * Sorts from far to near by the original's bubbling. Its comparison is not an ordering, so no
   * other sort gives the same picture.
   */
  static void sort(List<Figure> figures) {
    if (figures.size() > MOST_IN_VIEW) {
      figures.sort((one, other) -> one.distance() - other.distance());
      while (figures.size() > MOST_IN_VIEW) {
        figures.remove(figures.size() - 1);
      }
    }
    boolean swapped = true;
    for (int pass = 1; pass < figures.size() && swapped; pass++) {
      swapped = false;
      for (int i = 1; i < figures.size(); i++) {
        if (!figures.get(i - 1).isBehind(figures.get(i))) {
          figures.set(i, figures.set(i - 1, figures.get(i)));
          swapped = true;
        }
      }
    }
  }

  /** From the eye to its box, along the axes. */
  private int distance() {
    int distance = 0;
    for (int axis = 0; axis < 3; axis++) {
      distance += Math.abs(Numbers.clamp(0, low.on(axis), high.on(axis)));
    }
    return distance;
  }

  private boolean isBehind(Figure other) {
    boolean behind = false;
    for (int axis = 0; axis < 3; axis++) {
      int verdict = nearer(low.on(axis), high.on(axis), other.low.on(axis), other.high.on(axis));
      if (verdict < 0) {
        return false;
      }
      behind |= verdict > 0;
    }
    return behind;
  }

  /** Of two spans along an axis: -1 if the first is nearer, 1 if the second is, 0 if neither. */
  private static int nearer(int firstLow, int firstHigh, int secondLow, int secondHigh) {
    if (firstLow < secondHigh && secondLow < firstHigh) {
      return 0;
    }
    if (firstLow < 0 && firstHigh >= 0) {
      return -1;
    }
    if (secondLow < 0 && secondHigh >= 0) {
      return 1;
    }
    if ((firstLow < 0) != (secondLow < 0)) {
      return 0;
    }
    int gap = secondLow != firstLow ? secondLow - firstLow : secondHigh - firstHigh;
    return (gap < 0) == (secondLow < 0) ? -1 : 1;
  }

  private void addFaces(Solid solid) {
    List<Integer> materials = solid.materials();
    if (solid.shape() instanceof Shape.Cuboid && !item.turned()) {
      for (int axis = 0; axis < 3; axis++) {
        if (low.on(axis) > 0 || high.on(axis) < 0) {
          int side = 2 * axis + (high.on(axis) < 0 ? 1 : 0);
          add(outline(corners(solid, CUBOID_SIDES[side])), materials.get(side));
        }
      }
    } else if (solid.shape() instanceof Shape.Rectangle && !item.turned()) {
      int axis = Shape.Rectangle.flatAxis(solid.size());
      add(outline(corners(solid, RECTANGLES[axis])), materials.get(low.on(axis) > 0 ? 0 : 1));
    } else if (solid.shape() instanceof Shape.Polygon polygon) {
      int[] outline = outline(polygon.corners());
      boolean line = polygon.corners().size() == 2;
      add(outline, materials.get(line || showsFront(polygon.corners(), outline) ? 0 : 1));
    } else {
      for (Face face : solid.faces()) {
        List<Point> corners = new ArrayList<>(face.corners());
        Collections.reverse(corners);
        int[] outline = outline(corners);
        if (showsFront(corners, outline)) {
          add(outline, face.material());
        }
      }
    }
  }

  private static List<Point> corners(Solid solid, int[] numbers) {
    List<Point> corners = new ArrayList<>();
    for (int n : numbers) {
      corners.add(solid.position().plus(solid.size().corner(n)));
    }
    return corners;
  }

  private boolean showsFront(List<Point> corners, int[] outline) {
    return camera.late ? camera.seesAnticlockwise(placed(corners)) : runsAnticlockwise(outline);
  }

  /** The original goes by the first three points on the screen; in a line, they are clockwise. */
  private static boolean runsAnticlockwise(int[] points) {
    return points.length >= 6
        && (points[2] - points[0]) * (points[5] - points[1])
            > (points[3] - points[1]) * (points[4] - points[0]);
  }

  private int[] outline(List<Point> corners) {
    return camera.outline(placed(corners));
  }

  private List<Point> placed(List<Point> corners) {
    List<Point> placed = new ArrayList<>();
    for (Point corner : corners) {
      placed.add(item.place(corner));
    }
    return placed;
  }

  private void add(int[] outline, int material) {
    if (material != 0 && outline.length > 0) {
      patches.add(new Patch(outline, material));
    }
  }
}
