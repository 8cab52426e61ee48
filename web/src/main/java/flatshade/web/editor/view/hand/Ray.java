package flatshade.web.editor.view.hand;

import org.joml.Intersectiond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** A line of sight from the eye, in cells. Its direction is 1 long. */
record Ray(Vector3dc origin, Vector3dc direction) {
  /** Beyond this, a ray that grazes a plane is taken to miss it. */
  private static final double FARTHEST = 5000;

  Vector3d at(double distance) {
    return new Vector3d(direction).mul(distance).add(origin);
  }

  /** Where it crosses a plane, from either side. */
  @Nullable Vector3d cross(Vector3dc point, Vector3dc normal) {
    Vector3d facing = new Vector3d(normal).mul(normal.dot(direction) > 0 ? -1 : 1);
    double distance = Intersectiond.intersectRayPlane(origin, direction, point, facing, 1e-9);
    return distance < 0 || distance > FARTHEST ? null : at(distance);
  }

  /** The same, for the plane that lies across an axis. */
  @Nullable Vector3d cross(Vector3dc point, int axis) {
    return cross(point, Cells.axis(axis));
  }

  /**
   * How far along an axis from a point it seems to be pointing; NaN if it looks straight down that
   * axis.
   */
  double along(Vector3dc point, int axis) {
    Vector3d found = cross(point, new Vector3d(direction).setComponent(axis, 0));
    return found == null ? Double.NaN : found.get(axis) - point.get(axis);
  }
}
