package flatshade.stackmates.arena;

import flatshade.engine.world.Area;
import flatshade.engine.world.Item;
import flatshade.engine.world.Point;
import flatshade.engine.world.Solid;

/** The box round an arena's solids, in cells. Nothing leaves it sideways. */
public record Bounds(
    double west, double east, double south, double north, double low, double high) {
  /** No side may be longer than this, so that grids over the arena stay small. */
  private static final int LONGEST_SIDE = 256;

  static Bounds of(Area area) {
    double[] low = {Double.MAX_VALUE, Double.MAX_VALUE, Double.MAX_VALUE};
    double[] high = {-Double.MAX_VALUE, -Double.MAX_VALUE, -Double.MAX_VALUE};
    for (Item item : area.items()) {
      for (int axis = 0; item instanceof Solid && axis < 3; axis++) {
        double start = Point.inCells(item.position().on(axis));
        low[axis] = Math.min(low[axis], start);
        high[axis] = Math.max(high[axis], start + Point.inCells(item.size().on(axis)));
        if (high[axis] - low[axis] > LONGEST_SIDE) {
          throw item.label()
              .origin()
              .fault("an arena is at most " + LONGEST_SIDE + " cells across");
        }
      }
    }
    if (high[0] - low[0] < 1 || high[2] - low[2] < 1) {
      throw area.label().origin().fault("an arena needs some ground: add a box");
    }
    return new Bounds(low[0], high[0], low[2], high[2], low[1], high[1]);
  }

  public double width() {
    return east - west;
  }

  public double depth() {
    return north - south;
  }

  public boolean contains(double x, double z) {
    return x >= west && x <= east && z >= south && z <= north;
  }
}
