package flatshade.engine.world;

import java.util.List;

/** The six ways along the axes, in the order of a cuboid's faces and a sensor's bits. */
public enum Direction {
  WEST(0, -1),
  EAST(0, 1),
  DOWN(1, -1),
  UP(1, 1),
  SOUTH(2, -1),
  NORTH(2, 1);

  public static final List<Direction> ALL = List.of(values());

  private final int axis;
  private final int sign;

  Direction(int axis, int sign) {
    this.axis = axis;
    this.sign = sign;
  }

  public static Direction of(int axis, boolean positive) {
    return ALL.get(2 * axis + (positive ? 1 : 0));
  }

  /** 0 for X, 1 for Y, 2 for Z. */
  public int axis() {
    return axis;
  }

  public int sign() {
    return sign;
  }

  public Direction opposite() {
    return of(axis, sign < 0);
  }

  /** This direction as a member of a set held in an int. */
  public int bit() {
    return 1 << ordinal();
  }
}
