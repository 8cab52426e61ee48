package flatshade.engine.world.text.syntax;

import flatshade.engine.world.Direction;
import flatshade.engine.world.Face;
import flatshade.engine.world.Point;
import flatshade.engine.world.Shape;
import java.util.List;

/** Which way each of a shape's materials faces. */
public final class Sides {
  /** What the text calls a face, in the order of {@link Direction}. */
  public static final List<String> NAMES =
      List.of("west", "east", "bottom", "top", "south", "north");

  private Sides() {}

  public static List<Direction> of(Shape shape, Point size) {
    if (shape instanceof Shape.Pyramid pyramid) {
      return pyramid.sides();
    } else if (!shape.flat()) {
      return Direction.ALL;
    }
    Direction second =
        shape instanceof Shape.Polygon polygon
            ? nearest(new Face(polygon.corners(), 1, 0).normal())
            : Direction.of(Shape.Rectangle.flatAxis(size), true);
    return List.of(second.opposite(), second);
  }

  private static Direction nearest(double[] normal) {
    int axis = 2;
    for (int other = 0; other < 2; other++) {
      axis = Math.abs(normal[other]) > Math.abs(normal[axis]) ? other : axis;
    }
    return Direction.of(axis, normal[axis] >= 0);
  }
}
