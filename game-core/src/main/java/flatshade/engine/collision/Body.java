package flatshade.engine.collision;

import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Point;

/**
 * Something that moves: an upright box, placed by the middle of its feet. A ray is one of no size.
 */
public final class Body {
  public double x;
  public double y;
  public double z;

  /** Half its width, on both X and Z. */
  public double radius;

  public double height;

  public Body(double radius, double height) {
    this.radius = radius;
    this.height = height;
  }

  /** Whether it is within a distance of an item's box on every axis. */
  public boolean isNear(LiveItem item, double distance) {
    return spans(item, 0, x - radius - distance, x + radius + distance)
        && spans(item, 1, y - distance, y + height + distance)
        && spans(item, 2, z - radius - distance, z + radius + distance);
  }

  private static boolean spans(LiveItem item, int axis, double low, double high) {
    int start = item.position().on(axis);
    return high >= Point.inCells(start) && low <= Point.inCells(start + item.size().on(axis));
  }

  public Body moveTo(double newX, double newY, double newZ) {
    x = newX;
    y = newY;
    z = newZ;
    return this;
  }
}
