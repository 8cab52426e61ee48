package flatshade.stackmates.arena;

import flatshade.engine.math.Angle;
import flatshade.engine.world.Marker;
import flatshade.engine.world.Point;

/** A marked point on the ground with a facing and a size, in cells and degrees. */
public record Place(double x, double y, double z, double yaw, double radius) {
  /** Something further above or below a place than this is not at it. */
  public static final double HEADROOM = 2.5;

  public static Place of(Marker marker, double radius) {
    Point at = marker.position();
    return new Place(
        Point.inCells(at.x()), Point.inCells(at.y()), Point.inCells(at.z()), marker.yaw(), radius);
  }

  /** The place some way in front of this one. */
  public Place ahead(double distance) {
    return new Place(x + Angle.sin(yaw) * distance, y, z + Angle.cos(yaw) * distance, yaw, radius);
  }
}
