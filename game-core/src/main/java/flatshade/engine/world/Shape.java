package flatshade.engine.world;

import static flatshade.engine.world.Direction.DOWN;
import static flatshade.engine.world.Direction.EAST;
import static flatshade.engine.world.Direction.NORTH;
import static flatshade.engine.world.Direction.SOUTH;
import static flatshade.engine.world.Direction.UP;
import static flatshade.engine.world.Direction.WEST;

import java.util.List;

/** What fills a solid's box. */
public sealed interface Shape {
  /** Flat shapes have no inside: they are doors, signs, markings and triggers. */
  default boolean flat() {
    return this instanceof Rectangle || this instanceof Polygon;
  }

  default int materialCount() {
    return flat() ? 2 : 6;
  }

  /** The whole box. Materials are in the order of {@link Direction}. */
  record Cuboid() implements Shape {}

  /** A box with no thickness. Materials: as seen from the low side, then from the high side. */
  record Rectangle() implements Shape {
    /** The axis that a rectangle of this size faces along. */
    public static int flatAxis(Point size) {
      return size.x() == 0 ? 0 : size.y() == 0 ? 1 : 2;
    }
  }

  /**
   * Narrows from one side of the box to a rectangle, ridge or point in the opposite side. U and V
   * are the two axes across the apex direction, in X, Y, Z order, measured from the box's position.
   */
  record Pyramid(Direction apex, int lowU, int lowV, int highU, int highV) implements Shape {
    public int axisU() {
      return apex.axis() == 0 ? 1 : 0;
    }

    public int axisV() {
      return apex.axis() == 2 ? 1 : 2;
    }

    /** For each material in order, the side of the box that its face belongs to. */
    public List<Direction> sides() {
      return switch (apex) {
        case EAST -> List.of(NORTH, UP, SOUTH, DOWN, WEST, EAST);
        case WEST -> List.of(SOUTH, UP, NORTH, DOWN, EAST, WEST);
        case UP -> List.of(SOUTH, EAST, NORTH, WEST, DOWN, UP);
        case DOWN -> List.of(SOUTH, WEST, NORTH, EAST, UP, DOWN);
        case NORTH -> List.of(UP, EAST, DOWN, WEST, SOUTH, NORTH);
        case SOUTH -> List.of(DOWN, EAST, UP, WEST, NORTH, SOUTH);
      };
    }
  }

  /**
   * A line (two corners) or a convex polygon, in the area's coordinates. Materials: as seen with
   * the corners running anticlockwise, then clockwise. A line uses only the first.
   */
  record Polygon(List<Point> corners) implements Shape {}
}
