package flatshade.freescape.styles.modern.view;

import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;

/** A first-person camera. Lengths are in cells and angles in degrees, as an entrance has them. */
public final class FlatCamera {
  /** The tangent of half the view's height, on a wide screen: 50 degrees in all. */
  private static final double HALF_HEIGHT = 0.466;

  /** A narrow screen still sees as far to each side as the original did. */
  private static final double LEAST_HALF_WIDTH = 21.0 / 32;

  private final double[] eye = new double[3];

  /** Right, up and ahead, each as X, Y, Z. */
  private final double[] axes = {1, 0, 0, 0, 1, 0, 0, 0, 1};

  private double halfWidth = LEAST_HALF_WIDTH;
  private double halfHeight = HALF_HEIGHT;

  /** Sets the view's width over its height. */
  public void fit(double aspect) {
    halfWidth = Math.max(LEAST_HALF_WIDTH, HALF_HEIGHT * aspect);
    halfHeight = halfWidth / aspect;
  }

  public void moveTo(double x, double y, double z) {
    eye[0] = x;
    eye[1] = y;
    eye[2] = z;
  }

  public void turnTo(double yaw, double pitch, double roll) {
    for (int i = 0; i < axes.length; i++) {
      axes[i] = i % 4 == 0 ? 1 : 0;
    }
    turn(6, 0, yaw);
    turn(3, 6, pitch);
    turn(0, 3, roll);
  }

  /** Turns one axis towards another, which turns with it. */
  private void turn(int from, int towards, double degrees) {
    double sin = Angle.sin(degrees);
    double cos = Angle.cos(degrees);
    for (int i = 0; i < 3; i++) {
      double first = axes[from + i];
      axes[from + i] = first * cos + axes[towards + i] * sin;
      axes[towards + i] = axes[towards + i] * cos - first * sin;
    }
  }

  public double eye(int axis) {
    return eye[axis];
  }

  /** One element of the rotation whose rows are right, up and ahead. */
  public double rotation(int index) {
    return axes[index];
  }

  /** The tangent of half the view's width. */
  public double halfWidth() {
    return halfWidth;
  }

  public double halfHeight() {
    return halfHeight;
  }

  /** The heading of what is at a place on the screen, which runs as for {@link #pointAt}. */
  public double headingAt(double right, double up) {
    return Angle.heading(way(right, up, 0), way(right, up, 2));
  }

  /** Degrees below the horizon, likewise. */
  public double pitchAt(double right, double up) {
    double level = Numbers.length(way(right, up, 0), way(right, up, 2));
    return Angle.heading(level, way(right, up, 1)) - 90;
  }

  /**
   * One coordinate of the point that is so far ahead and is seen at a place on the screen, which
   * runs from -1 to 1, rightwards and upwards.
   */
  double pointAt(double right, double up, double ahead, int axis) {
    return eye[axis] + way(right, up, axis) * ahead;
  }

  private double way(double right, double up, int axis) {
    return axes[axis] * right * halfWidth + axes[3 + axis] * up * halfHeight + axes[6 + axis];
  }
}
