package flatshade.web.online.match;

import flatshade.engine.world.Point;
import flatshade.net.Person;
import flatshade.net.Signal;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Seat;
import flatshade.stackmates.state.Team;
import java.util.ArrayList;
import java.util.List;

/**
 * The pings and emotes that are showing: of each person's pings and each seat's emotes, the latest.
 */
final class Remarks {
  private static final double PING_SECONDS = 4;
  private static final double EMOTE_SECONDS = 2.5;

  /** A place that someone has pointed to, which their side alone is shown. */
  record Ping(int person, String name, Team team, double x, double y, double z, double until) {}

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
    if (from.seats().isEmpty() || from.seats().get(0) >= match.seats.size()) {
      return false;
    }
    if (signal.kind() != Gestures.PING) {
      int seat = from.seats().contains(signal.x()) ? signal.x() : from.seats().get(0);
      emotes[seat] = signal.kind();
      emotesUntil[seat] = now + EMOTE_SECONDS;
      return false;
    }
    Team team = match.seats.get(from.seats().get(0)).team;
    double x = Point.inCells(signal.x());
    double z = Point.inCells(signal.z());
    double y = Math.max(0, match.terrain().groundAt(x, team.home.y() + 4, z));
    pings.removeIf(ping -> ping.person() == from.id());
    pings.add(new Ping(from.id(), from.profile().name(), team, x, y, z, now + PING_SECONDS));
    for (Seat seat : listeners) {
      if (seat.team.isAlliedWith(team)) {
        return true;
      }
    }
    return false;
  }

  void advance(double seconds) {
    now += seconds;
    pings.removeIf(ping -> ping.until() < now);
  }

  /** The kind of emote that a seat shows, or 0. */
  int emote(int seat) {
    return now < emotesUntil[seat] ? emotes[seat] : 0;
  }
}
