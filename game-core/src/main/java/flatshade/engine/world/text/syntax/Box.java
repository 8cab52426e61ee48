package flatshade.engine.world.text.syntax;

import flatshade.engine.world.Point;
import java.util.List;

/** A box by its lowest and highest corners. */
public record Box(Point low, Point high) {
  public static Box around(List<Point> points) {
    Point low = points.get(0);
    Point high = low;
    for (int i = 1; i < points.size(); i++) {
      Point p = points.get(i);
      low = new Point(Math.min(low.x(), p.x()), Math.min(low.y(), p.y()), Math.min(low.z(), p.z()));
      high =
          new Point(
              Math.max(high.x(), p.x()), Math.max(high.y(), p.y()), Math.max(high.z(), p.z()));
    }
    return new Box(low, high);
  }

  public Point size() {
    return high.minus(low);
  }
}
