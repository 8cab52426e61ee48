package flatshade.net;

import flatshade.engine.play.Setup;
import java.util.List;

/**
 * What the host wants played.
 *
 * @param setup the room only passes it on
 * @param teams how many teams people may sit on
 * @param places the team of each seat that a match has even while nobody is in it. If there are
 *     any, a latecomer is given one of these or watches.
 * @param world the text of the host's own world; empty for a bundled one, and in a {@link Lobby}
 */
public record Plan(Setup setup, int teams, List<Integer> places, String world) {
  public static final Plan FIRST = new Plan(Setup.EMPTY, 2, List.of(), "");

  public Plan in(String worldText) {
    return new Plan(setup, teams, places, worldText);
  }
}
