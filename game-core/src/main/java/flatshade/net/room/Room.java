package flatshade.net.room;

import flatshade.engine.math.Numbers;
import flatshade.net.Allowance;
import flatshade.net.Failure;
import flatshade.net.Lobby;
import flatshade.net.Person;
import flatshade.net.Plan;
import flatshade.net.Signal;
import flatshade.net.Version;
import flatshade.net.wire.Down;
import flatshade.net.wire.Malformed;
import flatshade.net.wire.Up;
import flatshade.net.wire.WorldPart;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One party's lobby, and the rounds that it plays. */
final class Room {
  /** Changes are gathered for this long, so that no page can make the room chatter. */
  private static final double PUBLISH_MILLIS = 100;

  private static final double SHOW_PINGS_MILLIS = 2_000;
  private static final int LONGEST_COUNTDOWN_SECONDS = 10;
  private static final int START_BURST = 5;

  final String id;
  final Version version;

  private final Premises premises;
  private final Party party = new Party();
  private final Allowance starts;
  private Plan plan = Plan.FIRST;
  private @Nullable Contest contest;
  private int rounds;
  private int played;
  private byte[] published = new byte[0];
  private double publishedAt;
  private double pingsShownAt;
  private double occupiedAt;

  Room(Premises premises, String id, Version version) {
    this.premises = premises;
    this.id = id;
    this.version = version;
    occupiedAt = premises.now();
    starts = new Allowance(1, START_BURST, occupiedAt);
  }

  boolean isPlaying() {
    return inPlay() != null;
  }

  boolean isAbandoned(double now) {
    for (Member member : party.members) {
      occupiedAt = member.isConnected() ? now : occupiedAt;
    }
    return now - occupiedAt > Party.MEMORY_MILLIS;
  }

  private @Nullable Contest inPlay() {
    return contest == null || contest.isOver() ? null : contest;
  }

  void admit(Connection connection, Up.Hello hello) {
    Member member = party.admit(connection, hello);
    if (member == null) {
      return;
    }
    double now = premises.now();
    member.hidden = hello.hidden();
    connection.enter(message -> hear(member, message));
    connection.send(new Down.Welcome(id, member.id, premises.site()));
    arrange(now);
    connection.send(roster(now));
    // The next one goes to all, even if this change is undone before then.
    published = new byte[0];
    if (contest != null && (isPlaying() || hello.round() == rounds)) {
      contest.follow(member, hello.round() == rounds ? hello.received() : 0);
    }
  }

  /** Does what is due, and says when to be called again. */
  double update(double now) {
    double due = contest == null ? Double.POSITIVE_INFINITY : contest.update(now);
    if (now - publishedAt >= PUBLISH_MILLIS) {
      judge(now);
      arrange(now);
      publish(now);
    }
    return Math.min(due, publishedAt + PUBLISH_MILLIS);
  }

  private void judge(double now) {
    Contest current = inPlay();
    if (current != null && current.judge(now)) {
      played++;
    }
  }

  private void arrange(double now) {
    Contest current = inPlay();
    if (current == null) {
      party.arrange(plan, now);
    } else {
      current.seating.arrange(now);
    }
  }

  private void hear(Member member, Up message) {
    if (message instanceof Up.Ask ask) {
      grant(member, ask.verb(), ask.value());
    } else if (message instanceof Up.Introduce introduce) {
      member.profile = introduce.profile();
    } else if (message instanceof Up.Sit sit) {
      sit(member, sit.teams());
    } else if (message instanceof Up.Sign sign) {
      relay(member, sign.signal());
    } else if (message instanceof WorldPart part) {
      gather(member, part);
    } else if (message instanceof Up.Propose proposal) {
      propose(member, proposal);
    } else if (message instanceof Up.Hello || message instanceof Up.Foreign) {
      throw new Malformed("a second hello");
    } else if (contest != null) {
      contest.hear(member, message);
    }
  }

  private void grant(Member member, Up.Verb verb, int value) {
    switch (verb) {
      case READY -> member.ready = value != 0;
      case HIDE -> member.hidden = value != 0;
      case LEAVE -> {
        member.connection.close();
        forget(member);
      }
      case REBUILT -> {
        if (contest != null && value == rounds) {
          contest.umpire.rebuilt(member);
        }
      }
      default -> {
        if (mayRule(member)) {
          rule(member, verb, value);
        }
      }
    }
  }

  private void rule(Member host, Up.Verb verb, int value) {
    if (verb == Up.Verb.LOCK) {
      party.locked = value != 0;
    } else if (verb == Up.Verb.REMOVE) {
      forget(party.remove(value, host));
    } else if (verb == Up.Verb.STOP) {
      stop();
    } else if (verb == Up.Verb.START) {
      start(host, Math.min(value, LONGEST_COUNTDOWN_SECONDS));
    }
  }

  private boolean mayRule(Member member) {
    boolean host = member.equals(party.host(premises.now()));
    if (!host) {
      member.connection.decline(Failure.NOT_HOST);
    }
    return host;
  }

  private void forget(@Nullable Member member) {
    party.members.remove(member);
    if (contest != null && member != null) {
      contest.seating.vacate(member);
    }
  }

  private void sit(Member member, List<Integer> teams) {
    Contest current = inPlay();
    int offered = (current == null ? plan : current.round.plan()).teams();
    boolean seated = true;
    for (int team : teams) {
      seated &= team < offered;
    }
    if (seated) {
      member.seatsWanted = 0;
      seated = current == null ? party.sit(member, teams) : current.seating.sit(member, teams);
    }
    if (!seated) {
      member.connection.decline(Failure.NO_SEAT);
    }
  }

  private void relay(Member sender, Signal signal) {
    if (sender.signals.spend(1, premises.now())) {
      tellAll(new Down.Sign(new Signal(sender.id, signal.kind(), signal.x(), signal.z())).encode());
    }
  }

  /** Only the host's text is kept, which bounds what a room can be made to hold. */
  private void gather(Member member, WorldPart part) {
    Connection connection = member.connection;
    if (member.equals(party.host(premises.now())) && !connection.upload.add(part)) {
      connection.refuse(Failure.WORLD_TOO_LARGE);
    }
  }

  private void propose(Member member, Up.Propose proposal) {
    if (mayRule(member)) {
      plan = proposal.plan().in(member.connection.upload.text(proposal.worldHash()));
      arrange(premises.now());
    }
  }

  private void start(Member host, int countdownSeconds) {
    double now = premises.now();
    if (!starts.spend(1, now)) {
      host.connection.decline(Failure.TOO_HASTY);
      return;
    }
    stop();
    arrange(now);
    Contest next = new Contest(premises, party, ++rounds, plan, now + 1000 * countdownSeconds);
    contest = next;
    publish(now);
    for (Member member : party.members) {
      next.follow(member, 0);
    }
  }

  /** A host who is quick to move on must not cost the winner their point. */
  private void stop() {
    Contest current = inPlay();
    if (current != null && current.stop()) {
      played++;
    }
  }

  private void publish(double now) {
    publishedAt = now;
    boolean showPings = now - pingsShownAt >= SHOW_PINGS_MILLIS;
    pingsShownAt = showPings ? now : pingsShownAt;
    for (Member member : party.members) {
      member.connection.ping(isPlaying(), now);
      if (showPings || member.shownPingMillis == 0) {
        member.shownPingMillis = Numbers.round(member.connection.roundTripMillis);
      }
    }
    byte[] roster = roster(now);
    if (!Arrays.equals(roster, published)) {
      published = roster;
      tellAll(roster);
    }
  }

  private byte[] roster(double now) {
    Member host = party.host(now);
    List<Person> people = new ArrayList<>();
    for (Member member : party.members) {
      people.add(
          new Person(
              member.id,
              member.profile,
              member.equals(host),
              member.ready,
              member.teams,
              contest == null ? List.of() : contest.seating.indicesOf(member),
              member.presence(isPlaying(), now),
              member.shownPingMillis,
              member.wins));
    }
    Lobby lobby = new Lobby(people, plan, rounds, isPlaying(), party.locked, played);
    return new Down.Roster(lobby).encode();
  }

  private void tellAll(byte[] message) {
    for (Member member : party.members) {
      member.connection.send(message);
    }
  }
}
