package flatshade.web.online.match;

import flatshade.engine.world.Point;
import flatshade.net.Person;
import flatshade.net.Signal;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Seat;
import flatshade.stackmates.state.Team;
import java.util.ArrayList;
import java.util.List;

/** The pings and emotes that are showing: each seat's latest of each. */
final class Remarks {
  private static final double PING_SECONDS = 4;
  private static final double EMOTE_SECONDS = 2.5;

  /** A place that someone has pointed to, which their side alone is shown. */
  record Ping(int seat, String name, Team team, double x, double y, double z, double until) {}

  final List<Ping> pings = new ArrayList<>();
  private final Match match;
  private final int[] emotes = new int[Seat.MOST];
  private final double[] emotesUntil = new double[Seat.MOST];
  private double now;

  Remarks(Match match) {
    this.match = match;
  }

  /** Says whether it is worth a sound. Only someone in a seat is heard, and only for that seat. */
  boolean hear(Signal signal, Person from, List<Seat> listeners) {
    int seat = Gestures.seatOf(signal);
    if (!from.seats().contains(seat) || seat >= match.seats.size()) {
      return false;
    }
    if (Gestures.gestureOf(signal) != Gestures.PING) {
      emotes[seat] = Gestures.gestureOf(signal);
      emotesUntil[seat] = now + EMOTE_SECONDS;
      return false;
    }
    Team team = match.seats.get(seat).team;
    double x = Point.inCells(signal.x());
    double z = Point.inCells(signal.z());
    double y = Math.max(0, match.terrain().groundAt(x, team.home.y() + 4, z));
    pings.removeIf(ping -> ping.seat() == seat);
    pings.add(new Ping(seat, from.profile().name(), team, x, y, z, now + PING_SECONDS));
    for (Seat listener : listeners) {
      if (listener.team.isAlliedWith(team)) {
        return true;
      }
    }
    return false;
  }

  void advance(double seconds) {
    now += seconds;
    pings.removeIf(ping -> ping.until() < now);
  }

  /** The emote that a seat shows, or 0. */
  int emote(int seat) {
    return now < emotesUntil[seat] ? emotes[seat] : 0;
  }
}
