package flatshade.engine.state;

/**
 * A game's values just as they were listed, which is the cheapest way to go back, or to copy one
 * game into another. It checks nothing, so unlike a {@link Snapshot} it never leaves the program.
 */
public final class Transcript implements Ledger {
  private double[] values = new double[8192];
  private int next;
  private boolean giving;

  /** Forgets what it held. */
  public void take(Stateful game) {
    visit(game, false);
  }

  /** The game must have been started with the same setup and world as the one that was taken. */
  public void giveTo(Stateful game) {
    visit(game, true);
  }

  private void visit(Stateful game, boolean give) {
    giving = give;
    next = 0;
    game.sync(this);
  }

  @Override
  public int entry(String name, int value, int least, int most) {
    return (int) exact(name, value);
  }

  @Override
  public double exact(String name, double value) {
    if (giving) {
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
