package flatshade.stackmates.ai.paths;

import java.util.ArrayList;
import java.util.List;

/**
 * The cells where something that is not a solid, such as a building, is in the way. Marking and
 * clearing touch only the cells under it.
 */
public final class Clutter {
  private final Lattice lattice;
  private final Gait gait;
  private final boolean[] marked;

  /** Between these heights, a body that stands in a marked cell is in the way of something. */
  private final double[] lows;

  private final double[] highs;
  private final List<Integer> markedCells = new ArrayList<>();

  Clutter(Lattice lattice, Gait gait) {
    this.lattice = lattice;
    this.gait = gait;
    marked = new boolean[lattice.cells];
    lows = new double[lattice.cells];
    highs = new double[lattice.cells];
  }

  public void clear() {
    for (int i = 0; i < markedCells.size(); i++) {
      marked[markedCells.get(i)] = false;
    }
    markedCells.clear();
  }

  /** Marks a square thing that stands at a point, to be walked round. */
  public void add(double x, double y, double z, double half, double height) {
    double reach = half + gait.radius();
    Lattice.Patch patch = lattice.around(x - reach, z - reach, x + reach, z + reach, 0);
    for (int row = patch.firstRow(); row <= patch.lastRow(); row++) {
      for (int column = patch.firstColumn(); column <= patch.lastColumn(); column++) {
        if (Math.abs(lattice.west + column - x) < reach
            && Math.abs(lattice.south + row - z) < reach) {
          mark(
              lattice.cell(column, row), inSixteenths(y - gait.height()), inSixteenths(y + height));
        }
      }
    }
  }

  private static double inSixteenths(double height) {
    return Math.ceil(height * 16) / 16;
  }

  private void mark(int cell, double low, double high) {
    lows[cell] = marked[cell] ? Math.min(lows[cell], low) : low;
    highs[cell] = marked[cell] ? Math.max(highs[cell], high) : high;
    if (!marked[cell]) {
      marked[cell] = true;
      markedCells.add(cell);
    }
  }

  boolean isOver(int cell) {
    return marked[cell];
  }

  /** Ask only of a cell that something {@link #isOver}. */
  boolean blocks(int cell, double y) {
    return y > lows[cell] && y < highs[cell];
  }
}
