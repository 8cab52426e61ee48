package flatshade.net.room;

import flatshade.engine.math.Numbers;
import flatshade.net.wire.CommandLog;
import flatshade.net.wire.Down;
import flatshade.net.wire.Up;

/** Keeps one page's copy of the log up to date, no faster than the page takes it in. */
final class Delivery {
  private static final int SPECTATOR_BATCH = 6;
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
   * Sends this beat's message. A lossy channel repeats all that the page has not acknowledged.
   *
   * @param closedAt when the log's last tick was due to close
   */
  void send(int beat, boolean seated, double closedAt) {
    int waiting = log.bytes() - sent;
    if (!seated && waiting <= FAST_BYTES && beat < sentAtBeat + SPECTATOR_BATCH) {
      return;
    }
    sentAtBeat = beat;
    if (connection.link.lossy() && seated && waiting <= FAST_BYTES) {
      connection.sendFast(next(closedAt));
    } else {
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
