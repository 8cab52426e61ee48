package flatshade.net;

import java.util.List;

/**
 * A page in a room, as everyone sees it.
 *
 * @param teams the team of each of its seats; none for a spectator
 * @param seats where those seats are in the latest round
 * @param pingMillis its round trip to the room
 * @param wins how many of this room's rounds it has won
 */
public record Person(
    int id,
    Profile profile,
    boolean host,
    boolean ready,
    List<Integer> teams,
    List<Integer> seats,
    Presence presence,
    int pingMillis,
    int wins) {

  /** How well the room hears someone. */
  public enum Presence {
    HERE,
    /** Nothing has come for a moment. */
    QUIET,
    /** The tab is hidden, or its game is out of step. */
    AWAY,
    /** The link has ended, and may come back. */
    GONE
  }
}
