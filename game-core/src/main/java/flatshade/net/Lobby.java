package flatshade.net;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Who is in a room, and what they are about.
 *
 * @param people in order of arrival
 * @param plan for the next round
 * @param round the number of the latest round, or 0
 * @param played how many rounds were played to their end
 */
public record Lobby(
    List<Person> people, Plan plan, int round, boolean playing, boolean locked, int played) {
  public static final Lobby EMPTY = new Lobby(List.of(), Plan.FIRST, 0, false, false, 0);

  public @Nullable Person person(int id) {
    for (Person person : people) {
      if (person.id() == id) {
        return person;
      }
    }
    return null;
  }

  /** How many seats have someone in them who is connected. */
  public int seated() {
    int seats = 0;
    for (Person person : people) {
      seats += person.presence() == Person.Presence.GONE ? 0 : person.teams().size();
    }
    return seats;
  }

  /** Whether no connected player is waited for. The host says so by starting. */
  public boolean everyoneReady() {
    for (Person person : people) {
      boolean plays = !person.teams().isEmpty() && person.presence() != Person.Presence.GONE;
      if (plays && !person.host() && !person.ready()) {
        return false;
      }
    }
    return true;
  }
}
