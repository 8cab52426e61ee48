package flatshade.engine.state;

/** A game's values just as they were listed, which is the cheapest way to be able to go back. */
final class Undo implements Ledger {
  private double[] values = new double[8192];
  private int next;
  private boolean puttingBack;

  Undo(Stateful game) {
    game.sync(this);
  }

  void putBack(Stateful game) {
    puttingBack = true;
    next = 0;
    game.sync(this);
  }

  @Override
  public int entry(String name, int value, int least, int most) {
    return (int) exact(name, value);
  }

  @Override
  public double exact(String name, double value) {
    if (puttingBack) {
      return values[next++];
    }
    if (next == values.length) {
      double[] more = new double[2 * next];
      System.arraycopy(values, 0, more, 0, next);
      values = more;
    }
    values[next++] = value;
    return value;
  }
}
