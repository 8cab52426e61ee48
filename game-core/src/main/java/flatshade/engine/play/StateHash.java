package flatshade.engine.play;

import flatshade.engine.math.Rng;
import flatshade.engine.state.Ledger;

/** A running 64-bit checksum of a game's state, which shows whether two runs have drifted apart. */
public final class StateHash implements Ledger {
  private int high = 0x243F6A88;
  private int low = 0x13198A2E;

  public StateHash add(int value) {
    low = Rng.mix(low ^ value) + high;
    high = Rng.mix(high + value) ^ Integer.rotateLeft(low, 13);
    return this;
  }

  public StateHash add(boolean value) {
    return add(value ? 1 : 0);
  }

  /** Every bit counts, except the sign of zero, which JavaScript does not always keep. */
  public StateHash add(double value) {
    long bits = value == 0 ? 0 : Double.doubleToLongBits(value);
    return add((int) (bits >>> 32)).add((int) bits);
  }

  public StateHash add(String value) {
    return add(value.length()).add(value.hashCode());
  }

  @Override
  public int entry(String name, int value, int least, int most) {
    add(value);
    return value;
  }

  @Override
  public double exact(String name, double value) {
    add(value);
    return value;
  }

  @Override
  public String toString() {
    char[] digits = new char[16];
    for (int i = 0; i < 8; i++) {
      digits[7 - i] = Character.forDigit((high >>> (4 * i)) & 15, 16);
      digits[15 - i] = Character.forDigit((low >>> (4 * i)) & 15, 16);
    }
    return new String(digits);
  }
}
