package flatshade.web.editor.view.hand;

import flatshade.engine.world.Point;
import flatshade.engine.world.edit.Boxes;
import flatshade.engine.world.text.syntax.Box;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Between the world's whole units and the view's vectors, which are in cells. */
public final class Cells {
  private Cells() {}

  public static Vector3d of(Point point) {
    return new Vector3d(point.x(), point.y(), point.z()).div(Point.CELL);
  }

  /** The nearest point of a grid whose spacing is in world units. */
  public static Point snap(Vector3dc cells, int grid) {
    return new Point(snap(cells.x(), grid), snap(cells.y(), grid), snap(cells.z(), grid));
  }

  static int snap(double cells, int grid) {
    return Boxes.snap(cells * Point.CELL, grid);
  }

  static Vector3d axis(int axis) {
    return new Vector3d().setComponent(axis, 1);
  }

  /** Bit 0, 1 or 2 of the index picks the high end of X, Y or Z. */
  public static Point corner(Box box, int index) {
    Point size = box.size();
    return box.low()
        .plus(
            new Point(
                size.x() * (index & 1), size.y() * (index >> 1 & 1), size.z() * (index >> 2)));
  }
}
