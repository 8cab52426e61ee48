package flatshade.engine.world;

import flatshade.engine.math.Numbers;

/** A position or a size in world units. X is east, Y up and Z north, which is left-handed. */
public record Point(int x, int y, int z) {
  /** World units to a cell. */
  public static final int CELL = 64;

  public static final Point ZERO = new Point(0, 0, 0);

  public static Point cells(int x, int y, int z) {
    return new Point(x * CELL, y * CELL, z * CELL);
  }

  /** World units as cells. */
  public static double inCells(int units) {
    return (double) units / CELL;
  }

  /** The coordinate on axis 0 (X), 1 (Y) or 2 (Z). */
  public int on(int axis) {
    return axis == 0 ? x : axis == 1 ? y : z;
  }

  public Point with(int axis, int value) {
    return new Point(axis == 0 ? value : x, axis == 1 ? value : y, axis == 2 ? value : z);
  }

  public Point plus(Point other) {
    return new Point(x + other.x, y + other.y, z + other.z);
  }

  public Point minus(Point other) {
    return new Point(x - other.x, y - other.y, z - other.z);
  }

  /** The nearest point to a place that is given in cells. */
  public static Point nearest(double x, double y, double z) {
    return new Point(Numbers.round(x * CELL), Numbers.round(y * CELL), Numbers.round(z * CELL));
  }

  /** Of a size, the way from its box's lowest corner to the middle. */
  public Point half() {
    return new Point(x / 2, y / 2, z / 2);
  }

  /** The same, to a corner. Bits 0, 1 and 2 of its number pick the high end of X, Y and Z. */
  public Point corner(int number) {
    return new Point(x * (number & 1), y * (number >> 1 & 1), z * (number >> 2));
  }
}
