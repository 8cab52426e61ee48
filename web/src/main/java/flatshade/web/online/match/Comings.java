package flatshade.web.online.match;

import flatshade.engine.messages.Message;
import flatshade.net.Lobby;
import flatshade.net.Person;
import org.jspecify.annotations.Nullable;

/** Says who has come, gone or come back, from one state of a room to the next. */
final class Comings {
  private Comings() {}

  /** The last such change that is not the player's own, or nothing. */
  static Message between(Lobby before, Lobby after, @Nullable Person me) {
    Message news = Message.NONE;
    for (Person person : before.people()) {
      if (after.person(person.id()) == null && !person.seats().isEmpty()) {
        news = Message.of("online.match.left", person.profile().name());
      }
    }
    for (Person person : after.people()) {
      String change = change(before.person(person.id()), person);
      if (!person.equals(me) && !change.isEmpty()) {
        news = Message.of(change, person.profile().name());
      }
    }
    return news;
  }

  private static String change(@Nullable Person was, Person is) {
    if (is.seats().isEmpty()) {
      return was == null ? "online.match.watches" : "";
    }
    if (was == null || was.seats().isEmpty()) {
      return "online.match.joined";
    }
    if (isAway(was) == isAway(is)) {
      return "";
    }
    return isAway(is) ? "online.match.away" : "online.match.back";
  }

  private static boolean isAway(Person person) {
    return person.presence() == Person.Presence.AWAY || person.presence() == Person.Presence.GONE;
  }
}
