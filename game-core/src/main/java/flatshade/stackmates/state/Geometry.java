package flatshade.stackmates.state;

import flatshade.engine.math.Numbers;

/** Distances across the ground. */
public final class Geometry {
  private Geometry() {}

  /** From a point to the nearest part of a square; 0 inside it. */
  public static double gapToSquare(
      double x, double z, double centreX, double centreZ, double half) {
    double dx = Math.abs(x - centreX) - half;
    double dz = Math.abs(z - centreZ) - half;
    return Numbers.length(dx > 0 ? dx : 0, dz > 0 ? dz : 0);
  }

  /** From a point to an entity's edge. Structures are square and all else is round. */
  public static double gap(double x, double z, Entity entity) {
    return entity instanceof Structure
        ? gapToSquare(x, z, entity.x, entity.z, entity.radius)
        : Math.max(0, entity.distanceTo(x, z) - entity.radius);
  }

  /** The share of a step, from 0 to 1, at which it passes nearest an entity. */
  public static double nearestShare(double x, double z, double dx, double dz, Entity entity) {
    double square = dx * dx + dz * dz;
    double along = (entity.x - x) * dx + (entity.z - z) * dz;
    return square == 0 ? 0 : Numbers.clamp(along / square, 0, 1);
  }

  /** Whether a step passes within a margin of an entity. */
  public static boolean passes(
      double x, double y, double z, double dx, double dy, double dz, Entity entity, double margin) {
    double share = nearestShare(x, z, dx, dz, entity);
    double passY = y + dy * share;
    return passY > entity.y - margin
        && passY < entity.y + entity.height + margin
        && gap(x + dx * share, z + dz * share, entity) <= margin;
  }
}
