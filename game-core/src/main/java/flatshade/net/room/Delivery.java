package flatshade.net.room;

import flatshade.engine.math.Numbers;
import flatshade.net.Limits;
import flatshade.net.wire.CommandLog;
import flatshade.net.wire.Down;
import flatshade.net.wire.Up;

/** Keeps one page's copy of the log up to date, no faster than the page takes it in. */
final class Delivery {
  /** How soon a page needs a tick. A message costs far more than a tick in it does. */
  enum Urgency {
    /** Another's seat did what the page cannot have guessed. */
    NEWS(1),
    /** The page has guessed it nearly enough. */
    GUESSED(2),
    /** The page has no seat, and stays behind the room. */
    WATCHED(Limits.SPECTATOR_BATCH);

    private final int ticksAMessage;

    Urgency(int ticksAMessage) {
      this.ticksAMessage = ticksAMessage;
    }
  }

  private static final int SLICE_BYTES = 8_000;
  private static final int WINDOW_BYTES = 16 * SLICE_BYTES;

  /** What fits in one packet, so that a loss costs one message. */
  private static final int FAST_BYTES = 1_000;

  private final Connection connection;
  private final int round;
  private final CommandLog log;

  /** Bytes that the page says it has. */
  private int received;

  /** Bytes that it has or is sure to get. */
  private int sent;

  private int sentAtBeat = Integer.MIN_VALUE;
  private int heard;
  private int stamp;
  private double stampedAt;

  Delivery(Connection connection, int round, CommandLog log, int received) {
    this.connection = connection;
    this.round = round;
    this.log = log;
    acknowledge(received);
  }

  void noted(Up.Input input) {
    acknowledge(input.received());
    stamp = input.stamp();
    stampedAt = connection.heardAt;
  }

  void heardUpTo(int tick) {
    heard = Math.max(heard, tick);
  }

  private void acknowledge(int bytes) {
    received = Numbers.clamp(bytes, received, log.bytes());
    sent = Math.max(sent, received);
  }

  /**
   * Sends this beat's message, unless it can wait. On a lossy channel there is one for every beat,
   * which repeats all that the page has not acknowledged.
   *
   * @param closedAt when the log's last tick was due to close
   */
  void send(int beat, Urgency urgency, double closedAt) {
    boolean behind = log.bytes() - sent > FAST_BYTES;
    if (connection.link.lossy() && urgency != Urgency.WATCHED && !behind) {
      connection.sendFast(next(closedAt));
    } else if (behind || beat >= sentAtBeat + urgency.ticksAMessage) {
      sentAtBeat = beat;
      sendSurely(closedAt);
    }
  }

  /** Sends what is left of a log that has stopped growing. */
  void flush(double closedAt) {
    if (sent < log.bytes()) {
      sendSurely(closedAt);
    }
  }

  private void sendSurely(double closedAt) {
    if (sent - received < WINDOW_BYTES) {
      Down.Ticks ticks = next(closedAt);
      sent += ticks.slice().length;
      connection.send(ticks);
    }
  }

  private Down.Ticks next(double closedAt) {
    int arrival = stamp == 0 ? 0 : Numbers.round(stampedAt - closedAt);
    return new Down.Ticks(
        round, log.ticks(), heard, stamp, arrival, sent, log.slice(sent, SLICE_BYTES));
  }
}
