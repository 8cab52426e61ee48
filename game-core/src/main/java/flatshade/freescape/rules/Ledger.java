package flatshade.freescape.rules;

/**
 * Visits each value of a game's state. A class lists its values once, as {@code energy =
 * ledger.entry("energy", energy, 0, 63)}, and that one list serves to hash, save and restore them.
 */
public interface Ledger {
  /** Gives the value to keep: the same one, unless a save is being restored. */
  int entry(String name, int value, int least, int most);

  default boolean flag(String name, boolean value) {
    return entry(name, value ? 1 : 0, 0, 1) == 1;
  }

  default int count(String name, int value) {
    return entry(name, value, 0, 1 << 30);
  }

  /** Kept as its bits, since text for a double differs between runtimes. */
  default double exact(String name, double value) {
    long bits = value == 0 ? 0 : Double.doubleToLongBits(value);
    int high = entry(name, (int) (bits >>> 32), Integer.MIN_VALUE, Integer.MAX_VALUE);
    int low = entry(name + "-fraction", (int) bits, Integer.MIN_VALUE, Integer.MAX_VALUE);
    return Double.longBitsToDouble((long) high << 32 | (low & 0xFFFFFFFFL));
  }
}
