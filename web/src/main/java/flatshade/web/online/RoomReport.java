package flatshade.web.online;

import flatshade.net.client.Play;
import flatshade.stackmates.content.Ids;
import flatshade.web.dom.PlainObject;
import flatshade.web.online.link.Visit;
import flatshade.web.online.match.RoomLoop;
import org.jspecify.annotations.Nullable;

/** What the element's {@code state().online} says. */
final class RoomReport {
  private RoomReport() {}

  static void fill(PlainObject online, @Nullable Visit visit, @Nullable RoomLoop loop) {
    online
        .put("link", visit == null ? "" : visit.link())
        .put("people", visit == null ? 0 : visit.client.lobby().seated());
    online.put("status", visit == null ? "none" : Ids.of(visit.client.status()));
    online
        .put("rollbacks", loop == null ? 0 : loop.play.rollbacks())
        .put("desyncs", loop == null ? 0 : loop.play.desyncs());
    PlainObject checks = online.child("checks");
    if (loop != null) {
      Play<?, ?> play = loop.play;
      play.checks().forEach((tick, hash) -> checks.put(tick.toString(), hash));
      online
          .put("play", Ids.of(play.state()))
          .put("delay", play.delay())
          .put("depth", play.depth());
      online
          .put("shownTick", loop.display().match.ticks)
          .put("seat", loop.seats().isEmpty() ? -1 : loop.seats().get(0).index);
    }
  }
}
