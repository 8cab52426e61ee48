package flatshade.net.room;

import flatshade.engine.math.Numbers;
import flatshade.net.Failure;
import flatshade.net.Limits;
import flatshade.net.Plan;
import flatshade.net.Round;
import flatshade.net.wire.CommandLog;
import flatshade.net.wire.Down;
import flatshade.net.wire.Row;
import flatshade.net.wire.Up;
import flatshade.net.wire.WorldCopy;
import flatshade.net.wire.WorldPart;
import org.jspecify.annotations.Nullable;

/** A round as the room runs it: the clock, the log, and who is sent what. */
final class Contest {
  final Round round;
  final Seating seating;
  final Umpire umpire;

  private final Premises premises;
  private final Party party;
  private final CommandLog log = new CommandLog();

  /** When the first tick opens. Tick N closes N + 1 ticks later. */
  private final double origin;

  /** Whole ticks since then, as last seen; below 0 in the countdown. */
  private int beat = Integer.MIN_VALUE;

  private boolean over;

  Contest(Premises premises, Party party, int number, Plan plan, double origin) {
    this.premises = premises;
    this.party = party;
    this.origin = origin;
    seating = new Seating(premises, party, plan, origin);
    round =
        new Round(
            number, plan, premises.random().getAsInt(), seating.teams(), premises.checkEvery());
    umpire = new Umpire(premises, party, round);
    premises.counts().rounds++;
    for (Member member : party.members) {
      member.ready = false;
      member.outOfStep = false;
    }
  }

  boolean isOver() {
    return over;
  }

  /** Starts to send the round to someone who has so many bytes of its log already. */
  void follow(Member member, int received) {
    Connection connection = member.connection;
    String world = round.plan().world();
    if (!world.isEmpty() && !world.equals(connection.world)) {
      connection.world = world;
      for (WorldPart part : WorldPart.of(world)) {
        connection.send(part);
      }
    }
    connection.send(new Down.Begin(round, WorldCopy.hashOf(world)));
    connection.delivery = new Delivery(connection, round.number(), log, received);
    umpire.remind(member);
    if (over) {
      connection.send(new Down.Over(round.number(), log.ticks()));
    }
  }

  /** Closes and sends the ticks that are due, and says when the next one is. */
  double update(double now) {
    int reached = Numbers.floor((now - origin) / Limits.TICK_MILLIS);
    if (reached > beat) {
      beat = reached;
      int first = log.ticks();
      int surprises = 0;
      while (!over && log.ticks() < beat) {
        Row before = log.last();
        closeTick(now);
        surprises |= log.last().surprisesAfter(before);
      }
      deliver(surprises);
      for (int tick = first; tick < log.ticks(); tick++) {
        premises.counts().tickSent(premises.now() - dueAt(tick + 1));
      }
    }
    return dueAt(beat + 1);
  }

  private double dueAt(int ticks) {
    return origin + ticks * Limits.TICK_MILLIS;
  }

  private void closeTick(double now) {
    log.add(seating.close(log.ticks(), now));
    if (log.ticks() == Limits.ROUND_TICKS) {
      for (Member member : party.members) {
        member.connection.decline(Failure.ROUND_TOO_LONG);
      }
      finish();
    }
  }

  private void deliver(int surprises) {
    for (Member member : party.members) {
      Delivery delivery = member.connection.delivery;
      if (delivery != null && member.isConnected()) {
        if (over) {
          delivery.flush(dueAt(log.ticks()));
        } else {
          delivery.send(beat, urgency(member, surprises), dueAt(log.ticks()));
        }
      }
    }
  }

  /** A page knows its own seats' commands already. In a countdown it is learning the pace. */
  private Delivery.Urgency urgency(Member member, int surprises) {
    if (member.teams.isEmpty()) {
      return Delivery.Urgency.WATCHED;
    }
    boolean news = (surprises & ~seating.bitsOf(member)) != 0;
    return news || log.ticks() == 0 ? Delivery.Urgency.NEWS : Delivery.Urgency.GUESSED;
  }

  /** Takes a message about a round. One about an earlier round was merely slow. */
  void hear(Member member, Up message) {
    int number = round.number();
    if (message instanceof Up.Input input && input.round() == number) {
      take(member, input);
    } else if (message instanceof Up.Checks checks && checks.round() == number && !over) {
      umpire.take(member, checks, log.ticks());
    } else if (message instanceof Up.Ended ended && ended.round() == number) {
      umpire.take(member, ended);
    }
  }

  private void take(Member member, Up.Input input) {
    Connection connection = member.connection;
    Delivery delivery = connection.delivery;
    if (delivery == null) {
      return;
    }
    delivery.noted(input);
    if (over || input.rows().isEmpty()) {
      return;
    }
    int first = input.firstNear(log.ticks());
    int end = first + input.rows().size();
    if (end - 1 > log.ticks() + Limits.TICKS_AHEAD) {
      connection.refuse(Failure.TOO_FAR_AHEAD);
    } else if (seating.trespasses(member, input.rows())) {
      connection.refuse(Failure.NOT_YOUR_SEAT);
    } else {
      delivery.heardUpTo(end);
      seating.offer(member, first, input.rows(), log.ticks());
    }
  }

  /** Settles disputes, and ends the round if it has been played out. Says whether it did. */
  boolean judge(double now) {
    umpire.settle(now);
    return conclude(umpire.ending(now, false));
  }

  /** Ends the round at the host's word. Says whether it had been played out. */
  boolean stop() {
    boolean playedOut = conclude(umpire.ending(premises.now(), true));
    if (!playedOut) {
      finish();
    }
    return playedOut;
  }

  private boolean conclude(Up.@Nullable Ended ending) {
    if (ending == null) {
      return false;
    }
    for (Member member : party.members) {
      int own = 0;
      for (int team : member.teams) {
        own |= 1 << team;
      }
      member.wins += (own & ending.winners()) == 0 ? 0 : 1;
    }
    finish();
    return true;
  }

  private void finish() {
    over = true;
    for (Member member : party.members) {
      member.connection.send(new Down.Over(round.number(), log.ticks()));
    }
  }
}
