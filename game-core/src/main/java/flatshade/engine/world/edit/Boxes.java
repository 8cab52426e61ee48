package flatshade.engine.world.edit;

import flatshade.engine.math.Numbers;
import flatshade.engine.world.Direction;
import flatshade.engine.world.Entrance;
import flatshade.engine.world.Item;
import flatshade.engine.world.Point;
import flatshade.engine.world.text.syntax.Box;
import java.util.List;

/** Sums with upright boxes, in world units. */
public final class Boxes {
  private static final Point CELL = Point.cells(1, 1, 1);

  private Boxes() {}

  /** A marker's is a point, and an entrance's the cell that the feet go in. */
  public static Box of(Item item) {
    return new Box(
        item.position(), item.position().plus(item instanceof Entrance ? CELL : item.size()));
  }

  public static Box around(List<Thing> things) {
    Box all = things.get(0).box();
    for (Thing thing : things) {
      all = union(all, thing.box());
    }
    return all;
  }

  public static Box union(Box one, Box other) {
    return Box.around(List.of(one.low(), one.high(), other.low(), other.high()));
  }

  public static Box moved(Box box, Point step) {
    return new Box(box.low().plus(step), box.high().plus(step));
  }

  /** A box of some size that stands on a point. */
  public static Box standing(Point foot, Point size) {
    Point low = foot.minus(new Point(size.x() / 2, 0, size.z() / 2));
    return new Box(low, low.plus(size));
  }

  public static Point middle(Box box) {
    return box.low().plus(box.size().half());
  }

  /** The middle of its underside. */
  public static Point foot(Box box) {
    return middle(box).with(1, box.low().y());
  }

  /** The middle of one face. */
  public static Point face(Box box, Direction side) {
    return middle(box)
        .with(side.axis(), (side.sign() > 0 ? box.high() : box.low()).on(side.axis()));
  }

  public static Point step(Direction way, int length) {
    return Point.ZERO.with(way.axis(), way.sign() * length);
  }

  /** The nearest multiple of a grid's spacing. */
  public static int snap(double length, int grid) {
    return Numbers.round(length / grid) * grid;
  }

  /** The same box with its lowest corner on the grid, at the height that it had. */
  public static Box snap(Box box, int grid) {
    Point low = box.low();
    return moved(box, new Point(snap(low.x(), grid), low.y(), snap(low.z(), grid)).minus(low));
  }

  /** Along the ground. */
  public static double distance(Point one, Point other) {
    return Numbers.length(one.x() - other.x(), one.z() - other.z());
  }
}
