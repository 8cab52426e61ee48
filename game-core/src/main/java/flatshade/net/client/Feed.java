package flatshade.net.client;

import flatshade.engine.math.Numbers;
import flatshade.net.Clock;
import flatshade.net.Limits;
import flatshade.net.Link;
import flatshade.net.Round;
import flatshade.net.wire.CommandLog;
import flatshade.net.wire.Down;
import flatshade.net.wire.Row;
import flatshade.net.wire.Up;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One round's traffic at a page: the log coming in, and this page's commands going out. */
final class Feed {
  private static final double HEARTBEAT_MILLIS = 100;
  private static final int ACKNOWLEDGE_BYTES = 8_000;
  private static final int STAMPS = 255;
  private static final int ROWS_KEPT = 128;
  private static final int UNKNOWN = Integer.MAX_VALUE;

  /** With more inputs than this under way, the way up is blocked, and more would be a flood. */
  private static final int MOST_UNANSWERED = 75;

  final Round round;
  final Line line;
  final CommandLog log = new CommandLog();
  final Pace pace = new Pace();

  List<Integer> seats = List.of();

  /** How many ticks the room had closed when it last said. */
  int closed;

  /** Waits here until there is a game to obey it. */
  Down.@Nullable Verdict verdict;

  /** Whether the room has yet to be told, on this link, that the game has ended. */
  boolean endUntold = true;

  private final Clock clock;
  private final double[] stampedAt = new double[STAMPS + 1];
  private int stamp;
  private int echoed;
  private int unanswered;
  private int acknowledged;
  private int lastTicks = UNKNOWN;

  /** This page's commands for the ticks from {@code oldest} up to {@code next}. */
  private final Row[] rows = new Row[ROWS_KEPT];

  private int oldest;
  private int next;
  private int sent;
  private int heard;

  Feed(Clock clock, Line line, Round round) {
    this.clock = clock;
    this.line = line;
    this.round = round;
    stampedAt[0] = Double.NEGATIVE_INFINITY;
  }

  /** Whether the room closes no more ticks. */
  boolean isOver() {
    return lastTicks != UNKNOWN;
  }

  /** Whether the round has no ticks beyond so many. */
  boolean endsAt(int ticks) {
    return ticks >= lastTicks;
  }

  /** The room has gone on to another round. */
  void end() {
    closed = log.ticks();
    lastTicks = closed;
  }

  /** A new link carries on where the last one stopped. */
  void resume() {
    endUntold = true;
    acknowledged = 0;
    unanswered = 0;
  }

  void hear(Down message) {
    if (message instanceof Down.Ticks ticks && ticks.round() == round.number()) {
      take(ticks);
    } else if (message instanceof Down.Over over && over.round() == round.number()) {
      lastTicks = over.ticks();
      closed = lastTicks;
    } else if (message instanceof Down.Verdict given && given.round() == round.number()) {
      verdict = given;
    }
  }

  private void take(Down.Ticks ticks) {
    log.extend(ticks.offset(), ticks.slice());
    closed = Math.max(closed, ticks.closed());
    heard = Math.max(heard, ticks.heard());
    if (ticks.stamp() != 0 && ticks.stamp() != echoed) {
      echoed = ticks.stamp();
      unanswered = (stamp - echoed + STAMPS) % STAMPS;
      double arrivedAt = ticks.closed() * Limits.TICK_MILLIS + ticks.arrival();
      // The room held the answer until its next beat, which in a countdown is no tick.
      double held = Numbers.clamp(-ticks.arrival(), 0, ticks.closed() > 0 ? HEARTBEAT_MILLIS : 0);
      pace.sample(arrivedAt - stampedAt[echoed], clock.millis() - stampedAt[echoed] - held);
    }
  }

  /** The tick that this page's next command is for. */
  int next() {
    return next;
  }

  /** Gives no commands for the ticks before this one. */
  void skipTo(int tick) {
    oldest = tick;
    next = tick;
    sent = tick;
  }

  void add(Row row) {
    rows[next++ % ROWS_KEPT] = row;
    oldest = Math.max(oldest, next - ROWS_KEPT);
  }

  /** This page's commands for a tick, if it gave any. */
  @Nullable Row own(int tick) {
    return tick >= oldest && tick < next ? rows[tick % ROWS_KEPT] : null;
  }

  /** Sends the commands that have been added. */
  void flush() {
    if (unanswered > MOST_UNANSWERED) {
      sent = next;
    }
    while (sent < next) {
      int from = sent;
      sent = Math.min(next, from + Up.Input.MOST_ROWS);
      send(from);
    }
  }

  /** Lets the room hear from a page that has no commands, and so keeps the pace known. */
  void keepAlive() {
    boolean quiet = clock.millis() - stampedAt[stamp] >= HEARTBEAT_MILLIS;
    if ((quiet && !isOver()) || log.bytes() - acknowledged >= ACKNOWLEDGE_BYTES) {
      send(sent);
    }
  }

  /** Sends the rows from a tick on. A lossy channel repeats those that the room has not heard. */
  private void send(int from) {
    Link link = line.link();
    if (link == null) {
      return;
    }
    int unheard = Math.max(Math.max(oldest, heard), sent - Up.Input.MOST_ROWS);
    int first = link.lossy() ? Math.min(from, unheard) : from;
    List<Row> batch = new ArrayList<>();
    for (int tick = first; tick < sent; tick++) {
      batch.add(rows[tick % ROWS_KEPT]);
    }
    boolean owed = log.bytes() - acknowledged >= ACKNOWLEDGE_BYTES;
    int received = owed || link.lossy() ? log.bytes() : 0;
    stamp = stamp % STAMPS + 1;
    unanswered++;
    stampedAt[stamp] = clock.millis();
    byte[] message = new Up.Input(round.number(), stamp, received, first, batch).encode();
    if (owed) {
      acknowledged = received;
      link.send(message);
    } else {
      link.sendFast(message);
    }
  }
}
