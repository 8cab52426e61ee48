package flatshade.stackmates.arena;

import flatshade.engine.math.Angle;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Marker;
import flatshade.engine.world.Point;
import flatshade.engine.world.Row;
import flatshade.engine.world.Shape;
import flatshade.engine.world.Solid;
import java.util.ArrayList;
import java.util.List;

/**
 * A conveyor: the top of a box, which carries whatever stands on it the way that its marker faces.
 * It runs while both are shown, so a script can stop it, or turn it round by swapping two markers.
 *
 * @param east cells a second, as is {@code north}
 */
public record Belt(LiveItem marker, LiveItem box, double east, double north) {
  private static final int USUAL_SPEED = 3;

  /** A trooper can still walk against it. */
  private static final int FASTEST = 5;

  private static final int MOST = 64;

  /** Feet this near its top are on it. */
  private static final double CONTACT = 0.05;

  /**
   * @throws flatshade.engine.BadInput with the line of a marker that makes no belt
   */
  static List<Belt> among(List<LiveItem> items) {
    List<Belt> belts = new ArrayList<>();
    for (LiveItem item : items) {
      if (item.item() instanceof Marker marker && marker.kind().keyword().equals("belt")) {
        Row kind = marker.kind();
        if (belts.size() == MOST) {
          throw kind.fault("an arena can have only " + MOST + " belts");
        }
        int speed = kind.values().isEmpty() ? USUAL_SPEED : kind.whole(0, 1, FASTEST);
        belts.add(
            new Belt(
                item,
                boxUnder(marker, items),
                Angle.sin(marker.yaw()) * speed,
                Angle.cos(marker.yaw()) * speed));
      }
    }
    return belts;
  }

  /** Of boxes whose tops are level, the smallest is the one meant. */
  private static LiveItem boxUnder(Marker marker, List<LiveItem> items) {
    Point at = marker.position();
    LiveItem found = null;
    for (LiveItem item : items) {
      if (item.item() instanceof Solid solid
          && solid.shape() instanceof Shape.Cuboid
          && isOn(item, Point.inCells(at.x()), Point.inCells(at.y()), Point.inCells(at.z()))
          && (found == null
              || item.size().x() + item.size().z() < found.size().x() + found.size().z())) {
        found = item;
      }
    }
    if (found == null) {
      throw marker.kind().fault("needs to stand on top of a box, which it makes a conveyor");
    }
    return found;
  }

  private static boolean isOn(LiveItem box, double x, double y, double z) {
    double across = x * Point.CELL - box.position().x();
    double along = z * Point.CELL - box.position().z();
    return across >= 0
        && across <= box.size().x()
        && along >= 0
        && along <= box.size().z()
        && Math.abs(y - Point.inCells(box.position().y() + box.size().y())) < CONTACT;
  }

  public boolean runs() {
    return marker.visible() && box.visible();
  }

  boolean carries(double x, double y, double z) {
    return runs() && isOn(box, x, y, z);
  }
}
