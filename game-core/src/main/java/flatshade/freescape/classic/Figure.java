package flatshade.freescape.classic;

import flatshade.engine.world.Face;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Point;
import flatshade.engine.world.Sensor;
import flatshade.engine.world.Shape;
import flatshade.engine.world.Solid;
import java.util.ArrayList;
import java.util.List;

/** One object as the camera sees it: the outlines of the faces that are turned to the eye. */
final class Figure {
  /** A face on the screen, as {@link Camera#outline} gives it. */
  @SuppressWarnings("ArrayRecordComponent") // Patches are never compared.
  record Patch(int[] outline, int material) {}

  final LiveItem item;
  final List<Patch> patches = new ArrayList<>();

  /** Its box, measured from the eye. */
  private final Point low;

  private final Point high;
  private final Camera camera;

  Figure(LiveItem item, Camera camera) {
    this.item = item;
    this.camera = camera;
    low = item.position().minus(camera.eye);
    high = low.plus(item.item().size());
    if (item.item() instanceof Sensor sensor) {
      add(List.of(sensor.position(), sensor.position()), sensor.material());
    } else if (item.item() instanceof Solid solid) {
      addFaces(solid);
    }
  }

  /**
   * Sorts from far to near by the original's bubbling. Its comparison is not an ordering, so no
   * other sort gives the same picture.
   */
  static void sort(List<Figure> figures) {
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
    if (solid.shape() instanceof Shape.Cuboid) {
      for (int axis = 0; axis < 3; axis++) {
        if (low.on(axis) > 0 || high.on(axis) < 0) {
          boolean above = high.on(axis) < 0;
          add(side(solid, axis, above), materials.get(2 * axis + (above ? 1 : 0)));
        }
      }
    } else if (solid.shape() instanceof Shape.Rectangle) {
      int axis = Shape.Rectangle.flatAxis(solid.size());
      add(side(solid, axis, false), materials.get(low.on(axis) > 0 ? 0 : 1));
    } else if (solid.shape() instanceof Shape.Polygon polygon) {
      add(polygon.corners(), materials.get(runsClockwise(polygon.corners()) ? 1 : 0));
    } else {
      for (Face face : solid.faces()) {
        if (runsClockwise(face.corners())) {
          add(face.corners(), face.material());
        }
      }
    }
  }

  private static List<Point> side(Solid solid, int axis, boolean high) {
    Point near = solid.position();
    Point far = near.plus(solid.size());
    int u = axis == 0 ? 1 : 0;
    int v = axis == 2 ? 1 : 2;
    Point first = near.with(axis, (high ? far : near).on(axis));
    Point second = first.with(u, far.on(u));
    return List.of(first, second, second.with(v, far.on(v)), first.with(v, far.on(v)));
  }

  /** As seen from the eye, going by the first three corners that are not in a line. */
  private boolean runsClockwise(List<Point> corners) {
    Point first = corners.get(0);
    Point toEye = camera.eye.minus(first.plus(item.offset()));
    for (int i = 2; i < corners.size(); i++) {
      Point a = corners.get(i - 1).minus(first);
      Point b = corners.get(i).minus(first);
      double x = (double) a.y() * b.z() - (double) a.z() * b.y();
      double y = (double) a.z() * b.x() - (double) a.x() * b.z();
      double z = (double) a.x() * b.y() - (double) a.y() * b.x();
      if (x != 0 || y != 0 || z != 0) {
        return x * toEye.x() + y * toEye.y() + z * toEye.z() > 0;
      }
    }
    return false;
  }

  private void add(List<Point> corners, int material) {
    if (material == 0) {
      return;
    }
    List<Point> placed = new ArrayList<>();
    for (Point corner : corners) {
      placed.add(corner.plus(item.offset()));
    }
    int[] outline = camera.outline(placed);
    if (outline.length > 0) {
      patches.add(new Patch(outline, material));
    }
  }
}
