package flatshade.engine.world.text.read;

import flatshade.engine.world.Direction;
import flatshade.engine.world.Point;
import flatshade.engine.world.text.syntax.Box;
import java.util.List;

/** Quarter turns clockwise about the upright axis, seen from above, and then a move. */
public record Placement(int turns, Point offset) {
  public static final Placement NONE = new Placement(0, Point.ZERO);
  public static final int QUARTER_TURN = 90;

  /** In heading order. */
  public static final List<Direction> COMPASS =
      List.of(Direction.NORTH, Direction.EAST, Direction.SOUTH, Direction.WEST);

  public static Placement around(Point pivot, int turns, Point move) {
    Point turned = new Placement(turns, Point.ZERO).apply(pivot);
    return new Placement(turns, pivot.minus(turned).plus(move));
  }

  /** The placement of something that is placed within this one. */
  public Placement containing(Placement inner) {
    return new Placement((turns + inner.turns) & 3, apply(inner.offset));
  }

  public Point apply(Point point) {
    Point turned = point;
    for (int i = 0; i < turns; i++) {
      turned = new Point(turned.z(), turned.y(), -turned.x());
    }
    return turned.plus(offset);
  }

  public Direction apply(Direction direction) {
    int index = turns == 0 ? -1 : COMPASS.indexOf(direction);
    return index < 0 ? direction : COMPASS.get((index + turns) & 3);
  }

  int heading(int degrees) {
    return turns == 0 ? degrees : Math.floorMod(degrees + turns * QUARTER_TURN, 360);
  }

  public Box apply(Box box) {
    return Box.around(List.of(apply(box.low()), apply(box.high())));
  }

  /** The placement that undoes this one. */
  public Placement inverse() {
    int back = -turns & 3;
    return new Placement(back, new Placement(back, Point.ZERO).apply(Point.ZERO.minus(offset)));
  }

  /** A step from one place to another, which turns but does not move. */
  public Point turn(Point step) {
    return apply(step).minus(offset);
  }
}
