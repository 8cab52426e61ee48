package flatshade.engine.world;

import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.engine.state.Fixed;
import java.util.Arrays;

/** Where something is, from where it was written: a rotation, then a shift in world units. */
@Fixed
public final class Stance {
  public static final Stance AS_WRITTEN =
      new Stance(new double[] {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0});

  private static final double NEGLIGIBLE = 1e-7;

  /** Three rows of four. */
  private final double[] matrix;

  private Stance(double[] matrix) {
    this.matrix = matrix;
  }

  /** An entry of its 3 x 4 matrix, whose last column is the shift. */
  public double at(int row, int column) {
    return matrix[4 * row + column];
  }

  public boolean turned() {
    for (int i = 0; i < matrix.length; i++) {
      if (i % 4 != 3 && Math.abs(matrix[i] - AS_WRITTEN.matrix[i]) > NEGLIGIBLE) {
        return true;
      }
    }
    return false;
  }

  /** Whether the two put everything in the same place, to within half a unit. */
  public boolean matches(Stance other) {
    for (int i = 0; i < matrix.length; i++) {
      if (Math.abs(matrix[i] - other.matrix[i]) > (i % 4 == 3 ? 0.5 : NEGLIGIBLE)) {
        return false;
      }
    }
    return true;
  }

  /** Where a written point is now, to the nearest unit. */
  public Point place(Point point) {
    return new Point(
        Numbers.round(place(0, point.x(), point.y(), point.z())),
        Numbers.round(place(1, point.x(), point.y(), point.z())),
        Numbers.round(place(2, point.x(), point.y(), point.z())));
  }

  /** One coordinate of where a written point is now. */
  public double place(int axis, double x, double y, double z) {
    return rotate(axis, x, y, z) + at(axis, 3);
  }

  /** One component of where a written direction points now. */
  public double rotate(int axis, double x, double y, double z) {
    return at(axis, 0) * x + at(axis, 1) * y + at(axis, 2) * z;
  }

  /** This, followed by another. */
  public Stance then(Stance next) {
    double[] both = new double[matrix.length];
    for (int i = 0; i < both.length; i++) {
      int column = i % 4;
      both[i] = next.rotate(i / 4, at(0, column), at(1, column), at(2, column));
      both[i] += column == 3 ? next.at(i / 4, 3) : 0;
    }
    return new Stance(both);
  }

  /** What takes things back to where they were written. */
  public Stance inverse() {
    double[] back = new double[matrix.length];
    for (int row = 0; row < 3; row++) {
      for (int column = 0; column < 3; column++) {
        back[4 * row + column] = at(column, row);
        back[4 * row + 3] -= at(column, row) * at(column, 3);
      }
    }
    return new Stance(back);
  }

  Stance shifted(Point by) {
    double[] moved = Arrays.copyOf(matrix, matrix.length);
    for (int axis = 0; axis < 3; axis++) {
      moved[4 * axis + 3] += by.on(axis);
    }
    return new Stance(moved);
  }

  /** This, followed by a turn as {@link Leg.Turn} describes it. */
  Stance turned(Direction towards, double degrees, Point pivot) {
    boolean upright = towards.axis() == 1;
    int from = upright ? 2 : 1;
    int to = upright ? 0 : towards.axis();
    double[] turn = Arrays.copyOf(AS_WRITTEN.matrix, matrix.length);
    turn[4 * from + from] = Angle.cos(degrees);
    turn[4 * to + to] = Angle.cos(degrees);
    turn[4 * to + from] = Angle.sin(degrees * towards.sign());
    turn[4 * from + to] = -turn[4 * to + from];
    return shifted(Point.ZERO.minus(pivot)).then(new Stance(turn)).shifted(pivot);
  }
}
