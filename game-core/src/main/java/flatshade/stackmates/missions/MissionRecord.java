package flatshade.stackmates.missions;

import flatshade.engine.math.Numbers;
import flatshade.engine.text.Split;
import flatshade.stackmates.content.Ids;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A player's best at one mission. It is stored as {@code 2,hard,medal,95,new}: the format's
 * version, the hardest difficulty beaten, the medal, the best time at that difficulty, and whether
 * it was first won in version 1, which kept only the first three.
 *
 * @param difficulty an index into {@link Difficulty#ALL}; -1 until the mission is won
 * @param seconds 0 if no time was kept
 * @param carried whether it was won when the campaign had only its first twelve missions
 */
public record MissionRecord(int difficulty, boolean medal, int seconds, boolean carried) {
  private static final List<String> DIFFICULTIES = Ids.all(Difficulty.ALL);
  private static final List<String> VERSIONS = List.of("1", "2");
  private static final MissionRecord NONE = new MissionRecord(-1, false, 0, false);

  /** Anything that cannot be read counts as not won. */
  public static MissionRecord read(@Nullable String stored) {
    List<String> fields = fields(stored);
    boolean first = fields.size() == 3 && fields.get(0).equals("1");
    boolean second = fields.size() == 5 && fields.get(0).equals("2");
    int difficulty = first || second ? DIFFICULTIES.indexOf(fields.get(1)) : -1;
    if (difficulty < 0) {
      return NONE;
    }
    double seconds = first ? 0 : Numbers.parse(fields.get(3));
    return new MissionRecord(
        difficulty,
        fields.get(2).equals("medal"),
        seconds > 0 && seconds < Integer.MAX_VALUE ? Numbers.floor(seconds) : 0,
        first || fields.get(4).equals("carried"));
  }

  public boolean won() {
    return difficulty >= 0;
  }

  /**
   * Whether its time takes the place of another's: it is at a harder level, or quicker at the same.
   */
  public boolean outdoes(MissionRecord other) {
    return difficulty > other.difficulty
        || (difficulty == other.difficulty && (other.seconds == 0 || seconds < other.seconds));
  }

  /** The text to store after this win. It keeps the best of both, and a later version's whole. */
  public String addTo(String stored) {
    if (!won() || (!stored.isEmpty() && !VERSIONS.contains(fields(stored).get(0)))) {
      return stored;
    }
    MissionRecord before = read(stored);
    MissionRecord best = outdoes(before) ? this : before;
    return String.join(
        ",",
        "2",
        DIFFICULTIES.get(best.difficulty),
        medal || before.medal ? "medal" : "none",
        Integer.toString(best.seconds),
        before.carried ? "carried" : "new");
  }

  private static List<String> fields(@Nullable String stored) {
    return Split.fields(stored == null ? "" : stored);
  }
}
