package flatshade.engine.world.edit;

import flatshade.engine.math.Numbers;
import flatshade.engine.world.Direction;
import flatshade.engine.world.Face;
import flatshade.engine.world.Item;
import flatshade.engine.world.Point;
import flatshade.engine.world.Solid;
import flatshade.engine.world.text.syntax.Box;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Feels along the axes for an area's floors and walls, so that what is put down can rest on them.
 */
public final class Probe {
  private static final int FAR = 2000 * Point.CELL;

  /** Where a line met a solid. */
  record Contact(Point at, Solid solid) {}

  private final List<Item> items;

  Probe(List<Item> items) {
    this.items = items;
  }

  /** Where a straight line from a point first meets a solid, if it does within its reach. */
  public @Nullable Point towards(Point from, Direction way, int reach) {
    Contact contact = contact(from, way, reach);
    return contact == null ? null : contact.at;
  }

  @Nullable Contact contact(Point from, Direction way, int reach) {
    Box line = Box.around(List.of(from, from.plus(Boxes.step(way, reach))));
    Contact nearest = null;
    int least = reach + 1;
    for (Item item : items) {
      if (item instanceof Solid solid && solid.visible() && meet(Boxes.of(solid), line)) {
        for (Face face : solid.faces()) {
          int distance = distance(face, from, way);
          if (distance >= 0 && distance < least) {
            least = distance;
            nearest = new Contact(from.plus(Boxes.step(way, distance)), solid);
          }
        }
      }
    }
    return nearest;
  }

  private static boolean meet(Box one, Box other) {
    boolean meet = true;
    for (int axis = 0; axis < 3; axis++) {
      meet &=
          one.low().on(axis) <= other.high().on(axis)
              && other.low().on(axis) <= one.high().on(axis);
    }
    return meet;
  }

  /** Negative if the line misses the face, or comes at it from behind. */
  private static int distance(Face face, Point from, Direction way) {
    double[] normal = face.normal();
    double facing = normal[way.axis()] * way.sign();
    int u = (way.axis() + 1) % 3;
    int v = (way.axis() + 2) % 3;
    List<Point> corners = face.corners();
    boolean inside = facing < 0;
    for (int i = 0; i < corners.size(); i++) {
      Point one = corners.get(i).minus(from);
      Point next = corners.get((i + 1) % corners.size()).minus(from);
      inside &=
          ((double) one.on(u) * next.on(v) - (double) one.on(v) * next.on(u)) * normal[way.axis()]
              >= 0;
    }
    Point corner = corners.get(0).minus(from);
    return inside
        ? Numbers.round(
            (normal[0] * corner.x() + normal[1] * corner.y() + normal[2] * corner.z()) / facing)
        : -1;
  }

  /** The floor under a point, or up to a step above it; null over the void. */
  public @Nullable Point floor(Point point, int step) {
    return towards(point.plus(new Point(0, step, 0)), Direction.DOWN, FAR);
  }

  /** As {@link #floor}, but a point over the void stays where it is. */
  public Point land(Point point, int step) {
    Point floor = floor(point, step);
    return floor == null ? point : floor;
  }
}
