package flatshade.net.client;

import flatshade.engine.math.Numbers;
import flatshade.net.Limits;

/**
 * Where a page should be in the round. The room says when each input arrived, by the round's clock;
 * less the time at which it was sent, by the page's, that is the lead which a command needs. No two
 * wall clocks are compared, and steering does not disturb what is measured.
 */
final class Pace {
  /** Further out than this many ticks, a page jumps. */
  static final int JUMP_TICKS = 30;

  private static final int SAMPLES = 32;

  /** Until there are so many samples, a better one is worth a jump. */
  private static final int SETTLED = 8;

  private static final double MOST_HASTE = 0.02;
  private static final double LEAD_SMOOTHING = 0.01;

  /** The jitter is of a few samples, and leaves out the worst. Without this, 4% come late. */
  private static final double SLACK_MILLIS = 3;

  private static final double MOST_JITTER_MILLIS = 100;
  private static final double SLOWEST_FRAME_MILLIS = 100;

  /** A spectator stays behind by a batch of ticks, and a little. */
  private static final int SPECTATOR_TICKS = Limits.SPECTATOR_BATCH + 2;

  private final Window offsets = new Window();
  private final Window roundTrips = new Window();
  private double frameMillis = Limits.TICK_MILLIS;
  private double position = Double.NaN;
  private double lead;
  private double movedAt;
  private boolean wasSeated;

  void sample(double offsetMillis, double roundTripMillis) {
    offsets.add(offsetMillis);
    roundTrips.add(roundTripMillis);
    double latest = (roundTrips.quick + margin()) / Limits.TICK_MILLIS;
    lead = Numbers.lerp(lead, latest, offsets.count <= SETTLED ? 1 : LEAD_SMOOTHING);
  }

  boolean isKnown() {
    return offsets.count > 0;
  }

  /** How many ticks usually lie between giving a command and hearing it back. */
  double lead() {
    return lead;
  }

  /** One tick, the jitter, and the wait for a slow page's next frame. */
  private double margin() {
    return Math.max(Limits.TICK_MILLIS, frameMillis) + offsets.jitter + SLACK_MILLIS;
  }

  /**
   * Moves on to a frame, a little fast or slow.
   *
   * @return for a player, how many ticks should have been commanded; for a spectator, shown
   */
  double advance(double now, boolean seated) {
    double behind = roundTrips.median + roundTrips.jitter + SPECTATOR_TICKS * Limits.TICK_MILLIS;
    double wanted = (now + offsets.median + (seated ? margin() : -behind)) / Limits.TICK_MILLIS;
    double elapsed = (now - movedAt) / Limits.TICK_MILLIS;
    double error = wanted - (position + elapsed);
    if (seated == wasSeated && Math.abs(error) <= (offsets.count < SETTLED ? 2 : JUMP_TICKS)) {
      position += elapsed + Numbers.clamp(error, -MOST_HASTE * elapsed, MOST_HASTE * elapsed);
      frameMillis = Numbers.lerp(frameMillis, Math.min(now - movedAt, SLOWEST_FRAME_MILLIS), 0.05);
    } else {
      position = wanted;
    }
    wasSeated = seated;
    movedAt = now;
    return position;
  }

  /** The latest samples, summed up so that a few that were held up change nothing. */
  private static final class Window {
    private final double[] values = new double[SAMPLES];
    private final double[] sorted = new double[SAMPLES];
    int count;
    double median;

    /** A quarter lie below this. One lost packet holds up a dozen behind it, but not all. */
    double quick;

    /** How far beyond the median all but the worst eighth lie. */
    double jitter;

    void add(double value) {
      values[count++ % SAMPLES] = value;
      int size = Math.min(count, SAMPLES);
      for (int i = 0; i < size; i++) {
        int place = i;
        for (; place > 0 && sorted[place - 1] > values[i]; place--) {
          sorted[place] = sorted[place - 1];
        }
        sorted[place] = values[i];
      }
      quick = sorted[(size - 1) / 4];
      median = sorted[(size - 1) / 2];
      jitter = Math.min(sorted[(size - 1) * 7 / 8] - median, MOST_JITTER_MILLIS);
    }
  }
}
