package flatshade.stackmates.match;

import java.util.ArrayList;
import java.util.List;

/** The latest tick's events, in objects that are used again on the next. */
final class Events {
  final List<Event> latest = new ArrayList<>();
  private final List<Event> pool = new ArrayList<>();

  Event add(Event.Kind kind) {
    if (pool.size() == latest.size()) {
      pool.add(new Event());
    }
    Event event = pool.get(latest.size()).reset(kind);
    latest.add(event);
    return event;
  }

  Event add(Event.Kind kind, Entity subject) {
    Event event = add(kind).at(subject);
    event.subject = subject;
    return event.of(subject instanceof Actor actor ? actor.team : null);
  }
}
