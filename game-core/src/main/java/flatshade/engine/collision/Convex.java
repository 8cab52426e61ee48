package flatshade.engine.collision;

import flatshade.engine.math.Numbers;
import flatshade.engine.world.Face;
import flatshade.engine.world.Point;
import flatshade.engine.world.Shape;
import flatshade.engine.world.Solid;
import java.util.ArrayList;
import java.util.List;

/**
 * A solid's real shape, as the slabs that enclose it: one for each axis that could separate it from
 * an upright box. Widening every slab by a box's reach turns a sweep of that box into a ray cast,
 * and the same code serves for cuboids, pyramids, polygons and lines.
 */
final class Convex {
  /** Bodies rest exactly on surfaces, so rounding error must not count as being inside. */
  static final double TOLERANCE = 1e-9;

  private static final double PARALLEL = 1 - 1e-12;

  enum Outcome {
    MISSED,
    HIT,
    STARTED_INSIDE
  }

  /** The space between two parallel planes. */
  private record Slab(double x, double y, double z, double low, double high) {}

  private final Slab[] slabs;

  /** Where it was written. A cuboid's faces and edges would give only the three axes again. */
  Convex(Solid solid) {
    this(
        solid.shape() instanceof Shape.Cuboid ? List.of() : solid.faces(),
        solid.position(),
        solid.size());
  }

  /** With no faces, it is the box. */
  Convex(List<Face> faces, Point position, Point size) {
    List<Point> corners = new ArrayList<>();
    if (faces.isEmpty()) {
      corners.add(position);
      corners.add(position.plus(size));
    }
    for (Face face : faces) {
      corners.addAll(face.corners());
    }
    List<Slab> found = new ArrayList<>();
    // The three axes come first: they reject most queries, and give the bounds.
    enclose(found, corners, 1, 0, 0);
    enclose(found, corners, 0, 1, 0);
    enclose(found, corners, 0, 0, 1);
    for (Face face : faces) {
      double[] normal = face.normal();
      enclose(found, corners, normal[0], normal[1], normal[2]);
    }
    for (Face face : faces) {
      Point previous = face.corners().get(face.corners().size() - 1);
      for (Point corner : face.corners()) {
        Point edge = corner.minus(previous);
        enclose(found, corners, 0, edge.z(), -edge.y());
        enclose(found, corners, -edge.z(), 0, edge.x());
        enclose(found, corners, edge.y(), -edge.x(), 0);
        previous = corner;
      }
    }
    slabs = found.toArray(new Slab[0]);
  }

  private static void enclose(List<Slab> slabs, List<Point> corners, double x, double y, double z) {
    double length = Numbers.length(x, y, z);
    if (length == 0) {
      return;
    }
    double unitX = x / length;
    double unitY = y / length;
    double unitZ = z / length;
    for (Slab slab : slabs) {
      if (Math.abs(slab.x * unitX + slab.y * unitY + slab.z * unitZ) > PARALLEL) {
        return;
      }
    }
    double low = Double.POSITIVE_INFINITY;
    double high = Double.NEGATIVE_INFINITY;
    for (Point corner : corners) {
      double along = (corner.x() * unitX + corner.y() * unitY + corner.z() * unitZ) / Point.CELL;
      low = Math.min(low, along);
      high = Math.max(high, along);
    }
    slabs.add(new Slab(unitX, unitY, unitZ, low, high));
  }

  double low(int axis) {
    return slabs[axis].low;
  }

  double high(int axis) {
    return slabs[axis].high;
  }

  /** Sweeps a body, grown all round by a margin. On a hit, fills in the fraction and normal. */
  Outcome sweep(Body body, double margin, double dx, double dy, double dz, Hit hit) {
    double halfWidth = body.radius + margin;
    double halfHeight = body.height / 2 + margin;
    double middleY = body.y + body.height / 2;
    double enter = -1;
    double leave = 1;
    for (Slab slab : slabs) {
      double reach =
          halfWidth * (Math.abs(slab.x) + Math.abs(slab.z)) + halfHeight * Math.abs(slab.y);
      double start = body.x * slab.x + middleY * slab.y + body.z * slab.z;
      double travel = dx * slab.x + dy * slab.y + dz * slab.z;
      double above = start - (slab.high + reach);
      double below = slab.low - reach - start;
      double side = above > below ? 1 : -1;
      double gap = above > below ? above : below;
      if (gap >= -2 * TOLERANCE) {
        double closing = -side * travel;
        if (closing <= 0 || gap - closing >= -TOLERANCE) {
          return Outcome.MISSED;
        }
        double fraction = gap > 0 ? gap / closing : 0;
        if (fraction > enter) {
          enter = fraction;
          hit.set(fraction, side * slab.x, side * slab.y, side * slab.z);
        }
      }
      double toExit = travel > 0 ? -above : -below;
      if (toExit < leave * Math.abs(travel)) {
        leave = toExit / Math.abs(travel);
      }
    }
    if (enter < 0) {
      return Outcome.STARTED_INSIDE;
    }
    return enter <= leave + TOLERANCE ? Outcome.HIT : Outcome.MISSED;
  }
}
