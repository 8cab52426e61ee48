package flatshade.stackmates.career;

import flatshade.engine.math.Numbers;
import flatshade.engine.messages.Message;
import flatshade.engine.text.Split;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.Stat;
import flatshade.stackmates.missions.Mission;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Team;
import java.util.LinkedHashMap;
import java.util.Map;

/** What a player has done in all their matches, stored as {@code 1,NAME=COUNT,...}. */
public final class Tallies {
  public static final String MATCHES = "matches";
  public static final String DAILIES = "dailies";
  public static final String RUNGS = "rungs";
  public static final String RUNS = "runs";

  private static final String VERSION = "1";
  private static final int MOST = 1_000_000_000;

  private final Map<String, Integer> counts = new LinkedHashMap<>();

  /** A name that this version does not know is kept. */
  public Tallies(String stored) {
    for (String part : Split.fields(stored)) {
      int equals = part.indexOf('=');
      double count = Numbers.parse(part.substring(equals + 1));
      if (equals > 0 && count > 0) {
        add(part.substring(0, equals), (int) Math.min(count, MOST));
      }
    }
  }

  public static Message title(String name) {
    Stat stat = Ids.find(name, Stat.ALL);
    return stat != null ? stat.title() : Message.of("stackmates.career.tally." + name);
  }

  public int of(String name) {
    return counts.getOrDefault(name, 0);
  }

  public void add(String name, int more) {
    if (more > 0) {
      counts.put(name, Math.min(of(name) + more, MOST));
    }
  }

  /** Counts a match that has ended, as one team played it. */
  public void add(Match match, Team team) {
    boolean won = match.winners.contains(team);
    add(MATCHES, 1);
    add("wins", won ? 1 : 0);
    add(
        "medals",
        won && match.mode() instanceof Mission mission && mission.medalMet(match) ? 1 : 0);
    for (Stat stat : Stat.ALL) {
      add(Ids.of(stat), team.stat(stat));
    }
  }

  public String write() {
    StringBuilder text = new StringBuilder(VERSION);
    counts.forEach((name, count) -> text.append(',').append(name).append('=').append((int) count));
    return text.toString();
  }
}
