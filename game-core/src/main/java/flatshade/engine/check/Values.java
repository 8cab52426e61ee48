package flatshade.engine.check;

import flatshade.engine.script.Opcode;
import java.util.BitSet;

/** The values that one variable may come to hold. They only ever grow. */
final class Values {
  private static final int MOST = 255;

  private final BitSet given = new BitSet();
  private int rise;
  private boolean falls;

  Values() {
    given.set(0);
  }

  void give(int value) {
    given.set(value);
  }

  void raise(int by) {
    rise = Math.min(MOST, rise + by);
  }

  void raiseFreely() {
    rise = MOST;
  }

  void lower() {
    falls = true;
  }

  int highest() {
    return Math.min(MOST, given.length() - 1 + rise);
  }

  /** Whether some value gives a test this outcome. */
  boolean allow(Opcode test, int number, boolean outcome) {
    int highest = highest();
    boolean held = number <= highest && (falls || number - given.previousSetBit(number) <= rise);
    boolean other = number != 0 || highest > 0;
    return switch (test) {
      case IFVAREQ -> outcome ? held : other;
      case IFVARNE -> outcome ? other : held;
      case IFVARGT -> !outcome || highest > number;
      case IFVARGE -> outcome ? highest >= number : number > 0;
      case IFVARLT -> outcome ? number > 0 : highest >= number;
      default -> outcome || highest > number;
    };
  }
}
