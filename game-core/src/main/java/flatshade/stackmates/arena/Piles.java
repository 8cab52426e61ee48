package flatshade.stackmates.arena;

import flatshade.engine.math.Numbers;
import flatshade.engine.world.Area;
import flatshade.engine.world.Item;
import flatshade.engine.world.Point;
import flatshade.engine.world.Solid;
import flatshade.engine.world.World;

/** Every move is tried against each solid near it, so too many in one place would stall a match. */
final class Piles {
  private static final int SQUARE = 4;
  private static final int SQUARES_A_SIDE = 65;
  private static final int MOST_OVER_A_SQUARE = 400;

  /** Sixteen layers over the whole of the largest arena, all of which bots may survey at once. */
  private static final int MOST_IN_ALL = 16 * SQUARES_A_SIDE * SQUARES_A_SIDE;

  private Piles() {}

  static void insistOnRoom(World world, Area area, Bounds bounds) {
    // Shared objects can move, so they count as being everywhere.
    Area shared = world.area(Area.SHARED);
    int everywhere = shared == null ? 0 : shared.items().size();
    int[] counts = new int[SQUARES_A_SIDE * SQUARES_A_SIDE];
    int total = 0;
    for (Item item : area.items()) {
      if (!(item instanceof Solid)) {
        continue;
      }
      Point low = item.position();
      Point high = low.plus(item.size());
      int lastRow = square(high.z(), bounds.south());
      int lastColumn = square(high.x(), bounds.west());
      for (int row = square(low.z(), bounds.south()); row <= lastRow; row++) {
        for (int column = square(low.x(), bounds.west()); column <= lastColumn; column++) {
          int here = ++counts[row * SQUARES_A_SIDE + column];
          total += here == 1 ? 1 + everywhere : 1;
          if (here + everywhere > MOST_OVER_A_SQUARE || total > MOST_IN_ALL) {
            throw item.label().origin().fault("too many solids lie over the same ground");
          }
        }
      }
    }
  }

  private static int square(int units, double from) {
    return Numbers.floor((Point.inCells(units) - from) / SQUARE);
  }
}
