package flatshade.engine.world;

import flatshade.engine.math.Numbers;
import java.util.List;

/**
 * One side of a solid. Seen from outside, its corners run clockwise; with two corners it is a line,
 * which is seen from everywhere.
 *
 * @param slot which of the solid's materials it wears
 * @param material that material; 0 is not drawn
 */
public record Face(List<Point> corners, int slot, int material) {
  public boolean isLine() {
    return corners.size() == 2;
  }

  /** The outward normal as X, Y, Z, of length 1; all zero if the face has no area. */
  public double[] normal() {
    double x = 0;
    double y = 0;
    double z = 0;
    Point first = corners.get(0);
    for (int i = 2; i < corners.size(); i++) {
      Point a = corners.get(i - 1).minus(first);
      Point b = corners.get(i).minus(first);
      x += (double) a.y() * b.z() - (double) a.z() * b.y();
      y += (double) a.z() * b.x() - (double) a.x() * b.z();
      z += (double) a.x() * b.y() - (double) a.y() * b.x();
    }
    double length = Numbers.length(x, y, z);
    return length == 0 ? new double[3] : new double[] {x / length, y / length, z / length};
  }
}
