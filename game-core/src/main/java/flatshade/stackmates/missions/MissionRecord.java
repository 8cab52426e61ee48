package flatshade.stackmates.missions;

import flatshade.engine.play.Setup;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A player's best at one mission. It is stored as {@code 1,hard,medal}: the format's version, the
 * hardest difficulty beaten, and whether the medal has been earned.
 *
 * @param difficulty an index into {@link #DIFFICULTIES}; -1 until the mission is won
 */
public record MissionRecord(int difficulty, boolean medal) {
  public static final List<String> DIFFICULTIES = List.of("easy", "normal", "hard");
  private static final String VERSION = "1";

  /** Anything that cannot be read counts as not won. */
  public static MissionRecord read(@Nullable String stored) {
    List<String> fields = fields(stored);
    return fields.size() == 3 && fields.get(0).equals(VERSION)
        ? new MissionRecord(DIFFICULTIES.indexOf(fields.get(1)), fields.get(2).equals("medal"))
        : new MissionRecord(-1, false);
  }

  public boolean won() {
    return difficulty >= 0;
  }

  /** The text to store after this win. It keeps the best of both, and a later version's whole. */
  public String addTo(String stored) {
    if (!won() || (!stored.isEmpty() && !fields(stored).get(0).equals(VERSION))) {
      return stored;
    }
    MissionRecord before = read(stored);
    String hardest = DIFFICULTIES.get(Math.max(difficulty, before.difficulty));
    return VERSION + "," + hardest + (medal || before.medal ? ",medal" : ",none");
  }

  private static List<String> fields(@Nullable String stored) {
    return Setup.EMPTY.list("", stored == null ? "" : stored);
  }
}
