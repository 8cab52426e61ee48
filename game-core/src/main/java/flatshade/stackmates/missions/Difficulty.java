package flatshade.stackmates.missions;

import flatshade.engine.math.Numbers;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.content.Ids;
import java.util.List;

/** How hard a mission is. It changes how rivals think and how many arrive, never their stats. */
public enum Difficulty {
  EASY(65),
  NORMAL(100),
  HARD(135);

  public static final List<Difficulty> ALL = List.of(values());

  /** A second player brings this many more rivals in a hundred. */
  private static final int PERCENT_PER_HELPER = 25;

  private static final int RUNGS_PER_LEVEL = 2;

  private final int percent;

  Difficulty(int percent) {
    this.percent = percent;
  }

  /** How long a blow is warned of, given the ticks that were written for normal. */
  int warning(int ticks) {
    return ticks * NORMAL.percent / percent;
  }

  /** The bot for a rival whose row, written for normal, names a level, a rung or any other bot. */
  String shift(String written, Content content) {
    Difficulty level = Ids.find(written, ALL);
    if (level != null) {
      return Ids.of(shift(level));
    }
    List<String> rungs = Ids.all(content.rivals);
    int rung = rungs.indexOf(written) + RUNGS_PER_LEVEL * (ordinal() - NORMAL.ordinal());
    return rungs.contains(written) ? rungs.get(Numbers.clamp(rung, 0, rungs.size() - 1)) : written;
  }

  private Difficulty shift(Difficulty written) {
    return ALL.get(
        Numbers.clamp(written.ordinal() + ordinal() - NORMAL.ordinal(), 0, ALL.size() - 1));
  }

  /** The size of a group of rivals that was written for one player on normal. */
  int scale(int count, int people) {
    int total = percent + PERCENT_PER_HELPER * Math.max(0, people - 1);
    return Math.max(1, Numbers.round(count * total / 100.0));
  }
}
