package flatshade.stackmates.ai.paths;

import flatshade.engine.math.Numbers;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Point;

/** The box round one of an arena's objects, in cells. */
record Extent(double west, double east, double south, double north, double low, double high) {
  static Extent of(LiveItem item) {
    Point from = item.position();
    Point to = from.plus(item.size());
    return new Extent(
        Point.inCells(from.x()),
        Point.inCells(to.x()),
        Point.inCells(from.z()),
        Point.inCells(to.z()),
        Point.inCells(from.y()),
        Point.inCells(to.y()));
  }

  /** Across the ground; 0 from a point over it. */
  double distanceTo(double x, double z) {
    return Numbers.length(Numbers.clamp(x, west, east) - x, Numbers.clamp(z, south, north) - z);
  }

  /** The nearest x that is well inside it, to aim or walk at. */
  double innerX(double x) {
    return inner(x, west, east);
  }

  double innerZ(double z) {
    return inner(z, south, north);
  }

  private static double inner(double value, double from, double to) {
    double inset = Math.min(1, to - from) / 2;
    return Numbers.clamp(value, from + inset, to - inset);
  }
}
