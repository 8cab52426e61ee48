package flatshade.stackmates.missions;

import flatshade.engine.math.Numbers;
import java.util.List;

/** How hard a mission is. It changes how rivals think and how many arrive, never their stats. */
public enum Difficulty {
  EASY(65),
  NORMAL(100),
  HARD(135);

  public static final List<Difficulty> ALL = List.of(values());

  /** A second player brings this many more rivals in a hundred. */
  private static final int PERCENT_PER_HELPER = 25;

  private final int percent;

  Difficulty(int percent) {
    this.percent = percent;
  }

  /** The bot for a rival whose row, written for normal, names this one. */
  Difficulty shift(Difficulty written) {
    return ALL.get(
        Numbers.clamp(written.ordinal() + ordinal() - NORMAL.ordinal(), 0, ALL.size() - 1));
  }

  /** The size of a group of rivals that was written for one player on normal. */
  int scale(int count, int people) {
    int total = percent + PERCENT_PER_HELPER * Math.max(0, people - 1);
    return Math.max(1, Numbers.round(count * total / 100.0));
  }
}
