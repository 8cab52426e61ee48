package flatshade.engine.math;

import flatshade.engine.state.Ledger;
import flatshade.engine.state.Stateful;
import java.util.List;

/**
 * Seeded random numbers: a counter passed through a mixing function. The whole state is one int,
 * which is cheap to hash and save, and there is no {@code long}, which is slow in JavaScript.
 */
public final class Rng implements Stateful {
  private static final int GOLDEN_RATIO = 0x9E3779B9;
  private static final double ONE_IN_2_TO_31 = 1.0 / 2_147_483_648.0;

  private int state;

  public Rng(int seed) {
    state = mix(seed);
  }

  /** Scatters an int so that neighbouring inputs give unrelated outputs. */
  public static int mix(int value) {
    int mixed = (value ^ (value >>> 16)) * 0x21F0AAAD;
    mixed = (mixed ^ (mixed >>> 15)) * 0x735A2D97;
    return mixed ^ (mixed >>> 15);
  }

  public int nextInt() {
    state += GOLDEN_RATIO;
    return mix(state);
  }

  /** From 0 up to, but not including, the bound. */
  public int below(int bound) {
    return (int) (nextDouble() * bound);
  }

  /** From 0 up to 1. */
  public double nextDouble() {
    return (nextInt() >>> 1) * ONE_IN_2_TO_31;
  }

  public double between(double low, double high) {
    return Numbers.lerp(low, high, nextDouble());
  }

  public boolean chance(double probability) {
    return nextDouble() < probability;
  }

  public <T> T pick(List<T> choices) {
    return choices.get(below(choices.size()));
  }

  @Override
  public void sync(Ledger ledger) {
    state = ledger.number("random", state);
  }
}
