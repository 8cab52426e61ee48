package flatshade.stackmates.ai.paths;

import flatshade.engine.math.Numbers;
import flatshade.stackmates.arena.Bounds;

/**
 * Numbers the cells of an arena, and the places in them. A place's number holds its floor, row and
 * column in that order, so tables of places grow at the end as higher floors are found.
 */
final class Lattice {
  /** North, east, south and west. */
  static final int SIDES = 4;

  static final int[] EAST = {0, 1, 0, -1};
  static final int[] NORTH = {1, 0, -1, 0};

  private static final int MOST_CELLS_ACROSS = 256;

  final double west;
  final double south;
  final int width;
  final int depth;

  /** How many numbers one floor takes. */
  final int cells;

  private final int rowShift;
  private final int floorShift;

  Lattice(Bounds bounds, double radius) {
    // A body up to a cell wide fits gaps from the cells' middles; a wider one, from their corners.
    double inset = radius > 0.5 ? 0 : 0.5;
    west = Numbers.floor(bounds.west()) + inset;
    south = Numbers.floor(bounds.south()) + inset;
    width = Numbers.clamp(Numbers.floor(bounds.east() - west) + 1, 1, MOST_CELLS_ACROSS);
    depth = Numbers.clamp(Numbers.floor(bounds.north() - south) + 1, 1, MOST_CELLS_ACROSS);
    rowShift = bitsFor(width);
    floorShift = rowShift + bitsFor(depth);
    cells = 1 << floorShift;
  }

  private static int bitsFor(int count) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(count - 1);
  }

  /** Negative beyond the edge. */
  int cell(int column, int row) {
    return column < 0 || column >= width || row < 0 || row >= depth ? -1 : row << rowShift | column;
  }

  int cellOf(int place) {
    return place & (cells - 1);
  }

  /** The cell so many steps to one side of a place. */
  int beside(int place, int side, int steps) {
    return cell(column(place) + EAST[side] * steps, row(place) + NORTH[side] * steps);
  }

  int place(int cell, int floor) {
    return floor << floorShift | cell;
  }

  int floor(int place) {
    return place >> floorShift;
  }

  int column(int place) {
    return place & ((1 << rowShift) - 1);
  }

  int row(int place) {
    return cellOf(place) >> rowShift;
  }

  int columnAt(double x) {
    return Numbers.round(x - west);
  }

  int rowAt(double z) {
    return Numbers.round(z - south);
  }

  /** The cells of a rectangle and of a margin round it, as far as they are in the arena. */
  Patch around(double fromX, double fromZ, double toX, double toZ, int margin) {
    return new Patch(
        Math.max(0, columnAt(fromX) - margin),
        Math.max(0, rowAt(fromZ) - margin),
        Math.min(width - 1, columnAt(toX) + margin),
        Math.min(depth - 1, rowAt(toZ) + margin));
  }

  Patch around(Extent box, int margin) {
    return around(box.west(), box.south(), box.east(), box.north(), margin);
  }

  record Patch(int firstColumn, int firstRow, int lastColumn, int lastRow) {}
}
