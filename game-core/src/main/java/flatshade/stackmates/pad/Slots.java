package flatshade.stackmates.pad;

/**
 * Sets of pad slots, held in one byte.
 *
 * <p>The low nibble is the bottom layer and the high nibble the top. Seen from above, a nibble runs
 * clockwise: bit 0 north-west, 1 north-east, 2 south-east, 3 south-west. A slot's number is its
 * bit, and a column's number is that of its bottom slot.
 */
public final class Slots {
  public static final int COLUMNS = 4;
  public static final int COUNT = 8;
  public static final int FULL = 0b1111_1111;

  /** Stands for "no slot" wherever a slot's number is returned. */
  public static final int NONE = -1;

  private static final int LAYER = 0b1111;

  private Slots() {}

  /** Whether this is a byte in which no crate floats over an empty slot. */
  public static boolean isLegal(int slots) {
    return slots >= 0 && slots <= FULL && (slots >> COLUMNS & ~slots) == 0;
  }

  public static boolean has(int slots, int slot) {
    return (slots >> slot & 1) != 0;
  }

  /** The same shape after some quarter turns clockwise. */
  public static int turn(int slots, int turns) {
    return turnLayer(slots >> COLUMNS, turns) << COLUMNS | turnLayer(slots & LAYER, turns);
  }

  private static int turnLayer(int layer, int turns) {
    int shifted = layer << (turns & 3);
    return (shifted | shifted >> COLUMNS) & LAYER;
  }

  /** The slot that a crate put on this column goes to, or {@link #NONE} if the column is full. */
  public static int lowestFree(int slots, int column) {
    if (!has(slots, column)) {
      return column;
    }
    return has(slots, column + COLUMNS) ? NONE : column + COLUMNS;
  }

  /** The slot of this column's uncovered crate, or {@link #NONE} if the column is empty. */
  public static int highestFilled(int slots, int column) {
    if (has(slots, column + COLUMNS)) {
      return column + COLUMNS;
    }
    return has(slots, column) ? column : NONE;
  }

  public static int column(int slot) {
    return slot % COLUMNS;
  }

  /** 0 for the bottom layer, 1 for the top. */
  public static int layer(int slot) {
    return slot / COLUMNS;
  }

  /** How far east of the pad's centre a slot's centre lies, in cells. */
  public static double offsetX(int slot) {
    int column = column(slot);
    return column == 1 || column == 2 ? 0.5 : -0.5;
  }

  /** How far north of the pad's centre a slot's centre lies, in cells. */
  public static double offsetZ(int slot) {
    return column(slot) < 2 ? 0.5 : -0.5;
  }

  /** The column on the same side of the pad's centre as this offset from it. */
  public static int columnAt(double offsetX, double offsetZ) {
    if (offsetZ >= 0) {
      return offsetX < 0 ? 0 : 1;
    }
    return offsetX < 0 ? 3 : 2;
  }
}
