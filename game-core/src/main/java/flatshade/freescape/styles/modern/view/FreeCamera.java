package flatshade.freescape.styles.modern.view;

import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Point;
import flatshade.engine.world.Solid;
import java.util.List;

/** An eye that flies through anything. Lengths are in cells and angles in degrees. */
public final class FreeCamera {
  private static final double OVERVIEW_PITCH = 40;

  private final double[] eye = new double[3];
  private double yaw;
  private double pitch;

  public void moveTo(double x, double y, double z, double newYaw, double newPitch) {
    eye[0] = x;
    eye[1] = y;
    eye[2] = z;
    yaw = newYaw;
    pitch = Numbers.clamp(Angle.signed(newPitch), -90, 90);
  }

  public void copy(FreeCamera other) {
    moveTo(other.eye[0], other.eye[1], other.eye[2], other.yaw, other.pitch);
  }

  /** Goes to where all of an area's own solids are in view, from above and from the south. */
  public void overlook(List<LiveItem> items) {
    double[] low = new double[3];
    double[] high = {1, 1, 1};
    for (LiveItem item : items) {
      for (int axis = 0; axis < 3 && item.item() instanceof Solid && !item.shared(); axis++) {
        double start = Point.inCells(item.position().on(axis));
        low[axis] = Math.min(low[axis], start);
        high[axis] = Math.max(high[axis], start + Point.inCells(item.item().size().on(axis)));
      }
    }
    double distance = 1.1 * Math.max(high[0] - low[0], high[2] - low[2]);
    moveTo(
        (low[0] + high[0]) / 2,
        distance * Angle.sin(OVERVIEW_PITCH),
        (low[2] + high[2]) / 2 - distance * Angle.cos(OVERVIEW_PITCH),
        0,
        OVERVIEW_PITCH);
  }

  /** Turns, then moves along the new line of sight, across it and straight up. */
  public void fly(double turnRight, double turnDown, double right, double ahead, double up) {
    yaw = Angle.wrap(yaw + turnRight);
    pitch = Numbers.clamp(pitch + turnDown, -90, 90);
    double level = ahead * Angle.cos(pitch);
    eye[0] += level * Angle.sin(yaw) + right * Angle.cos(yaw);
    eye[1] += up - ahead * Angle.sin(pitch);
    eye[2] += level * Angle.cos(yaw) - right * Angle.sin(yaw);
  }

  public void aim(FlatCamera viewpoint) {
    viewpoint.moveTo(eye[0], eye[1], eye[2]);
    viewpoint.turnTo(yaw, pitch, 0);
  }

  public double eye(int axis) {
    return eye[axis];
  }

  public double yaw() {
    return yaw;
  }
}
