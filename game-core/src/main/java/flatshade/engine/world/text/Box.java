package flatshade.engine.world.text;

import flatshade.engine.world.Point;
import java.util.List;

/** A box by its lowest and highest corners. */
record Box(Point low, Point high) {
  static Box around(List<Point> points) {
    Point low = points.get(0);
    Point high = low;
    for (Point point : points) {
      for (int axis = 0; axis < 3; axis++) {
        low = low.with(axis, Math.min(low.on(axis), point.on(axis)));
        high = high.with(axis, Math.max(high.on(axis), point.on(axis)));
      }
    }
    return new Box(low, high);
  }

  Point size() {
    return high.minus(low);
  }
}
