package flatshade.net.room;

import flatshade.net.Allowance;
import flatshade.net.Failure;
import flatshade.net.Person;
import flatshade.net.Profile;
import flatshade.net.Visitor;
import flatshade.net.wire.Up;
import java.util.ArrayList;
import java.util.List;

/** A person in a room. They outlast their connection, so that they can come back. */
final class Member {
  private static final double QUIET_IN_PLAY_MILLIS = 300;
  private static final double QUIET_MILLIS = 1_000;
  private static final double SIGNALS_PER_SECOND = 1;
  private static final int SIGNAL_BURST = 4;
  private static final int PAGES_KEPT = 8;

  final int id;
  final String secret;
  final Allowance signals;

  /** The latest, which may have ended. */
  Connection connection;

  Profile profile;
  String runtime;
  boolean ready;
  boolean hidden;
  int wins;
  int shownPingMillis;

  /** The team of each of their seats. */
  List<Integer> teams = new ArrayList<>();

  /** How many more seats they are to be given when there are any. */
  int seatsWanted;

  /** Whether their game of this round is beyond mending. */
  boolean outOfStep;

  /** The loads of the page that they have come from, oldest first. */
  private final List<Integer> pages = new ArrayList<>();

  private Up.Attempt attempt;

  Member(int id, Up.Hello hello, Connection connection) {
    Visitor visitor = hello.visitor();
    attempt = hello.attempt();
    pages.add(attempt.page());
    this.id = id;
    this.connection = connection;
    secret = visitor.secret();
    profile = visitor.profile();
    runtime = visitor.runtime();
    seatsWanted = visitor.seats();
    signals = new Allowance(SIGNALS_PER_SECOND, SIGNAL_BURST, connection.heardAt);
  }

  /** Takes another of this person's links, and ends the older of the two. Says if this one won. */
  boolean resume(Up.Hello hello, Connection other) {
    Up.Attempt next = hello.attempt();
    if (!pages.contains(next.page())) {
      pages.add(next.page());
    }
    int lead = pages.indexOf(next.page()) - pages.indexOf(attempt.page());
    boolean wins = !isConnected() || lead > 0 || (lead == 0 && next.number() > attempt.number());
    (wins ? connection : other).refuse(Failure.REPLACED);
    if (wins) {
      connection = other;
      attempt = next;
      profile = hello.visitor().profile();
      runtime = hello.visitor().runtime();
    }
    if (pages.size() > PAGES_KEPT) {
      pages.remove(0);
    }
    return wins;
  }

  boolean isConnected() {
    return connection.isOpen();
  }

  /** Whether their link has ended, and they were last heard longer ago than this. */
  boolean isGoneFor(double millis, double now) {
    return !isConnected() && now - connection.heardAt > millis;
  }

  boolean canPlay() {
    return isConnected() && !hidden && !outOfStep;
  }

  Person.Presence presence(boolean playing, double now) {
    if (!canPlay()) {
      return isConnected() ? Person.Presence.AWAY : Person.Presence.GONE;
    }
    double patience = playing && !teams.isEmpty() ? QUIET_IN_PLAY_MILLIS : QUIET_MILLIS;
    return now - connection.heardAt > patience ? Person.Presence.QUIET : Person.Presence.HERE;
  }
}
