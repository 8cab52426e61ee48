package flatshade.engine.collision;

import flatshade.engine.math.Numbers;
import flatshade.engine.world.Face;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Point;
import flatshade.engine.world.Sensor;
import flatshade.engine.world.Solid;
import flatshade.engine.world.Stance;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds what is seen along a ray in one area. Unlike a sweep, it passes through faces that are not
 * drawn and through the backs of faces, and it can pick out lines and sensors.
 */
public final class Sight {
  /** Cells by which a flat shape, line or sensor may lie behind a wall and still be seen on it. */
  private static final double SURFACE_DEPTH = 1.0 / 64;

  private static final double NEVER = Double.POSITIVE_INFINITY;
  private static final double EDGE_TOLERANCE = 1e-9;

  /** A polygon; or, with no normal, a line or a point. Corners are X, Y, Z runs, in cells. */
  private record Target(LiveItem item, Corners corners, boolean onSurface) {}

  private static final class Corners {
    final double[] xyz;
    final double[] normal;

    Corners(List<Point> points, double[] normal) {
      this.normal = normal;
      xyz = new double[3 * points.size()];
      for (int i = 0; i < xyz.length; i++) {
        xyz[i] = Point.inCells(points.get(i / 3).on(i % 3));
      }
    }
  }

  private final List<Target> targets = new ArrayList<>();
  private final double[] eye = new double[3];
  private final double[] way = new double[3];

  public Sight(List<LiveItem> items) {
    for (LiveItem item : items) {
      if (item.item() instanceof Solid solid) {
        for (Face face : solid.faces()) {
          if (face.material() != 0) {
            Corners corners = new Corners(face.corners(), face.normal());
            targets.add(new Target(item, corners, solid.shape().flat()));
          }
        }
      } else if (item.item() instanceof Sensor sensor && sensor.material() != 0) {
        List<Point> dot = List.of(sensor.position(), sensor.position());
        targets.add(new Target(item, new Corners(dot, new double[3]), true));
      }
    }
  }

  /**
   * Looks from a point towards that point plus a step, and no further.
   *
   * @param spread how near a line or a sensor the ray must pass, as a share of its distance
   */
  public boolean cast(
      double x, double y, double z, double dx, double dy, double dz, double spread, Hit hit) {
    hit.clear();
    double length = Numbers.length(dx, dy, dz);
    if (length == 0) {
      return false;
    }
    double nearest = length;
    Stance seenFrom = null;
    for (int i = 0; i < targets.size(); i++) {
      Target target = targets.get(i);
      if (!target.item.visible()) {
        continue;
      }
      Stance stance = target.item.stance();
      if (!stance.equals(seenFrom)) {
        seenFrom = stance;
        // Corners stay as written, and the ray is taken back to them.
        Stance back = stance.inverse();
        for (int axis = 0; axis < 3; axis++) {
          eye[axis] = back.rotate(axis, x, y, z) + back.at(axis, 3) / Point.CELL;
          way[axis] = back.rotate(axis, dx, dy, dz) / length;
        }
      }
      Corners corners = target.corners;
      double distance = corners.xyz.length == 6 ? toLine(corners.xyz, spread) : toPolygon(corners);
      double rank = target.onSurface ? distance - SURFACE_DEPTH : distance;
      if (distance <= length && rank < nearest - EDGE_TOLERANCE) {
        nearest = rank;
        hit.item = target.item;
        double[] n = corners.normal;
        hit.set(
            distance / length,
            stance.rotate(0, n[0], n[1], n[2]),
            stance.rotate(1, n[0], n[1], n[2]),
            stance.rotate(2, n[0], n[1], n[2]));
      }
    }
    return hit.item != null;
  }

  private double toPolygon(Corners polygon) {
    double[] c = polygon.xyz;
    double[] n = polygon.normal;
    double closing = -along(n[0], n[1], n[2]);
    double height = (eye[0] - c[0]) * n[0] + (eye[1] - c[1]) * n[1] + (eye[2] - c[2]) * n[2];
    if (closing <= 0 || height < 0) {
      return NEVER;
    }
    // The ray is inside if it passes every edge on the same hand.
    for (int from = c.length - 3, to = 0; to < c.length; from = to, to += 3) {
      double ax = c[from] - eye[0];
      double ay = c[from + 1] - eye[1];
      double az = c[from + 2] - eye[2];
      double bx = c[to] - eye[0];
      double by = c[to + 1] - eye[1];
      double bz = c[to + 2] - eye[2];
      if (along(ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx) > EDGE_TOLERANCE) {
        return NEVER;
      }
    }
    return height / closing;
  }

  private double toLine(double[] c, double spread) {
    double startX = c[0] - eye[0];
    double startY = c[1] - eye[1];
    double startZ = c[2] - eye[2];
    double runX = c[3] - c[0];
    double runY = c[4] - c[1];
    double runZ = c[5] - c[2];
    double runAlong = along(runX, runY, runZ);
    double runAcross = runX * runX + runY * runY + runZ * runZ - runAlong * runAlong;
    double lean =
        along(startX, startY, startZ) * runAlong - (startX * runX + startY * runY + startZ * runZ);
    double share = runAcross > EDGE_TOLERANCE ? Numbers.clamp(lean / runAcross, 0, 1) : 0;
    double x = startX + runX * share;
    double y = startY + runY * share;
    double z = startZ + runZ * share;
    double distance = along(x, y, z);
    double missBy =
        Numbers.length(x - way[0] * distance, y - way[1] * distance, z - way[2] * distance);
    // Less the miss, or a near miss would always meet the wall that a line is drawn on first.
    return distance > 0 && missBy <= spread * distance ? distance - missBy : NEVER;
  }

  private double along(double x, double y, double z) {
    return x * way[0] + y * way[1] + z * way[2];
  }
}
