package flatshade.engine.world;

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
}
