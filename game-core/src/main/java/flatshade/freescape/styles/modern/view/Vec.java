package flatshade.freescape.styles.modern.view;

import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.engine.world.Point;

/** A place or a direction, in cells. */
public record Vec(double x, double y, double z) {
  static Vec of(Point point) {
    return new Vec(Point.inCells(point.x()), Point.inCells(point.y()), Point.inCells(point.z()));
  }

  static Vec of(double[] xyz, int at) {
    return new Vec(xyz[at], xyz[at + 1], xyz[at + 2]);
  }

  /** The direction at a heading, so many degrees above the horizon. */
  static Vec towards(double heading, double up) {
    double level = Angle.cos(up);
    return new Vec(level * Angle.sin(heading), Angle.sin(up), level * Angle.cos(heading));
  }

  Vec plus(Vec other, double times) {
    return new Vec(x + other.x * times, y + other.y * times, z + other.z * times);
  }

  Vec minus(Vec other) {
    return plus(other, -1);
  }

  Vec times(double factor) {
    return new Vec(x * factor, y * factor, z * factor);
  }

  double dot(Vec other) {
    return x * other.x + y * other.y + z * other.z;
  }

  Vec cross(Vec other) {
    return new Vec(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
  }

  double length() {
    return Numbers.length(x, y, z);
  }

  Vec unit() {
    return times(1 / Math.max(length(), 1e-9));
  }
}
