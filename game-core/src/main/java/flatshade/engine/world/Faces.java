package flatshade.engine.world;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Turns a solid's shape into its faces. */
final class Faces {
  private final Solid solid;
  private final List<Face> faces = new ArrayList<>();

  private Faces(Solid solid) {
    this.solid = solid;
  }

  static List<Face> of(Solid solid) {
    Faces builder = new Faces(solid);
    if (solid.shape() instanceof Shape.Polygon polygon) {
      builder.addBothSides(polygon.corners());
    } else if (solid.shape() instanceof Shape.Pyramid pyramid) {
      builder.addPyramid(pyramid);
    } else if (solid.shape() instanceof Shape.Rectangle) {
      int axis = Shape.Rectangle.flatAxis(solid.size());
      Point[] corners = boxCorners(solid.position(), solid.size().with(axis, 0));
      builder.addBothSides(side(corners, Direction.of(axis, true)));
    } else {
      builder.addSides(boxCorners(solid.position(), solid.size()), Direction.ALL);
    }
    return builder.faces;
  }

  /** A pyramid is its box with the four corners on the apex side drawn inwards. */
  private void addPyramid(Shape.Pyramid pyramid) {
    Point[] corners = boxCorners(solid.position(), solid.size());
    int u = pyramid.axisU();
    int v = pyramid.axisV();
    for (int i = 0; i < corners.length; i++) {
      if (isHigh(i, pyramid.apex().axis()) == (pyramid.apex().sign() > 0)) {
        int alongU = solid.position().on(u) + (isHigh(i, u) ? pyramid.highU() : pyramid.lowU());
        int alongV = solid.position().on(v) + (isHigh(i, v) ? pyramid.highV() : pyramid.lowV());
        corners[i] = corners[i].with(u, alongU).with(v, alongV);
      }
    }
    addSides(corners, pyramid.sides());
  }

  private void addSides(Point[] corners, List<Direction> sides) {
    Point size = solid.size();
    boolean full =
        solid.shape() instanceof Shape.Cuboid && size.x() > 0 && size.y() > 0 && size.z() > 0;
    for (int slot = 0; slot < sides.size(); slot++) {
      List<Point> side = side(corners, sides.get(slot));
      List<Point> face = full ? side : withoutRepeats(side);
      if (face.size() >= 3) {
        add(face, slot);
      }
    }
  }

  private void addBothSides(List<Point> clockwiseFromSecondSide) {
    List<Point> corners = withoutRepeats(clockwiseFromSecondSide);
    if (corners.size() < 3) {
      add(List.of(corners.get(0), corners.get(corners.size() - 1)), 0);
      return;
    }
    List<Point> reversed = new ArrayList<>(corners);
    Collections.reverse(reversed);
    add(reversed, 0);
    add(corners, 1);
  }

  private void add(List<Point> corners, int slot) {
    faces.add(new Face(corners, slot, solid.materials().get(slot)));
  }

  /** Numbered as by {@link Point#corner}. */
  private static Point[] boxCorners(Point low, Point size) {
    Point[] corners = new Point[8];
    for (int i = 0; i < corners.length; i++) {
      corners[i] = low.plus(size.corner(i));
    }
    return corners;
  }

  private static boolean isHigh(int corner, int axis) {
    return (corner >> axis & 1) != 0;
  }

  private static List<Point> side(Point[] corners, Direction direction) {
    boolean high = direction.sign() > 0;
    int base = high ? 1 << direction.axis() : 0;
    int first = 1 << ((direction.axis() + (high ? 1 : 2)) % 3);
    int second = 1 << ((direction.axis() + (high ? 2 : 1)) % 3);
    return List.of(
        corners[base],
        corners[base | first],
        corners[base | first | second],
        corners[base | second]);
  }

  private static List<Point> withoutRepeats(List<Point> corners) {
    List<Point> distinct = new ArrayList<>();
    for (Point corner : corners) {
      if (!distinct.contains(corner)) {
        distinct.add(corner);
      }
    }
    return distinct;
  }
}
