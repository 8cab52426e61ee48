package flatshade.freescape.styles.modern.view;

import flatshade.engine.math.Numbers;
import flatshade.engine.world.Face;
import flatshade.engine.world.Point;

/** A drawn face with its plane, and the layer that keeps it clear of others in that plane. */
final class Patch {
  /** Half a world unit, in cells: nearer than this, a depth buffer cannot tell two planes apart. */
  static final double CLOSE = 0.5 / Point.CELL;

  final int item;
  final int material;
  final boolean flat;
  final double[] xyz;
  final double[] normal;
  final double area;
  final double west;
  final double east;
  final double south;
  final double north;
  int layer;

  Patch(int item, Face face, boolean flat) {
    this.item = item;
    this.material = face.material();
    this.flat = flat;
    normal = face.normal();
    xyz = new double[3 * face.corners().size()];
    for (int i = 0; i < xyz.length; i += 3) {
      Point corner = face.corners().get(i / 3);
      xyz[i] = Point.inCells(corner.x());
      xyz[i + 1] = Point.inCells(corner.y());
      xyz[i + 2] = Point.inCells(corner.z());
    }
    double sum = 0;
    for (int to = 6; to < xyz.length; to += 3) {
      sum += inside(to - 3, to, xyz, 0);
    }
    area = sum / 2;
    west = furthest(0, -1);
    east = furthest(0, 1);
    south = furthest(2, -1);
    north = furthest(2, 1);
  }

  private double furthest(int axis, int sign) {
    double most = sign * xyz[axis];
    for (int i = axis; i < xyz.length; i += 3) {
      most = Math.max(most, sign * xyz[i]);
    }
    return sign * most;
  }

  boolean isLine() {
    return xyz.length == 6;
  }

  /** Whether the other lies in this one's plane, faces the same way and covers part of it. */
  boolean touches(Patch other) {
    double facing =
        normal[0] * other.normal[0] + normal[1] * other.normal[1] + normal[2] * other.normal[2];
    if (isLine() || (!other.isLine() && facing < 0.99)) {
      return false;
    }
    for (int i = 0; i < other.xyz.length; i += 3) {
      if (Math.abs(height(other.xyz, i)) > CLOSE) {
        return false;
      }
    }
    return !excludes(other) && (other.isLine() || !other.excludes(this));
  }

  /** How far in front of its plane a point is. */
  double height(double[] points, int at) {
    return (points[at] - xyz[0]) * normal[0]
        + (points[at + 1] - xyz[1]) * normal[1]
        + (points[at + 2] - xyz[2]) * normal[2];
  }

  /** Whether all of the other is beyond one of this one's edges. A line on an edge is not. */
  private boolean excludes(Patch other) {
    for (int from = xyz.length - 3, to = 0; to < xyz.length; from = to, to += 3) {
      double edge =
          Numbers.length(
              xyz[to] - xyz[from], xyz[to + 1] - xyz[from + 1], xyz[to + 2] - xyz[from + 2]);
      double least = (other.isLine() ? -CLOSE : CLOSE) * edge;
      boolean beyond = true;
      for (int i = 0; i < other.xyz.length && beyond; i += 3) {
        beyond = inside(from, to, other.xyz, i) < least;
      }
      if (beyond) {
        return true;
      }
    }
    return false;
  }

  /** How far inside an edge a point is, times the edge's length. */
  private double inside(int from, int to, double[] points, int at) {
    double edgeX = xyz[to] - xyz[from];
    double edgeY = xyz[to + 1] - xyz[from + 1];
    double edgeZ = xyz[to + 2] - xyz[from + 2];
    double x = points[at] - xyz[from];
    double y = points[at + 1] - xyz[from + 1];
    double z = points[at + 2] - xyz[from + 2];
    return normal[0] * (edgeY * z - edgeZ * y)
        + normal[1] * (edgeZ * x - edgeX * z)
        + normal[2] * (edgeX * y - edgeY * x);
  }
}
