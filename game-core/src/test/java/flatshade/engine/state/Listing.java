package flatshade.engine.state;

import java.util.ArrayList;
import java.util.List;

/** A game's state as named values, to say where two games part. */
public final class Listing implements Ledger {
  private static final int CONTEXT = 6;

  private final List<String> lines = new ArrayList<>();

  private Listing(Stateful game) {
    game.sync(this);
  }

  /** The first value that differs, after the few before it, which show whose it is. */
  public static String firstDifference(Stateful expected, Stateful actual) {
    List<String> wanted = new Listing(expected).lines;
    List<String> found = new Listing(actual).lines;
    for (int i = 0; i < Math.min(wanted.size(), found.size()); i++) {
      if (!wanted.get(i).equals(found.get(i))) {
        List<String> before = wanted.subList(Math.max(0, i - CONTEXT), i);
        return "expected %s but was %s, after %s".formatted(wanted.get(i), found.get(i), before);
      }
    }
    return "expected %d values and there were %d".formatted(wanted.size(), found.size());
  }

  @Override
  public int entry(String name, int value, int least, int most) {
    lines.add(name + "=" + value);
    return value;
  }

  @Override
  public double exact(String name, double value) {
    lines.add(name + "=" + (value + 0.0));
    return value;
  }
}
