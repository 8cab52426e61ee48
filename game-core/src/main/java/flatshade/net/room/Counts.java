package flatshade.net.room;

import flatshade.net.Failure;
import java.util.List;

/** Totals since the start. They are doubles, which count exactly and cost a page nothing. */
public final class Counts {
  /** The upper bounds of {@link #ticksLate}. */
  public static final List<Integer> LATE_MILLIS = List.of(1, 2, 3, 4, 5, 10, 20, 50, 100, 250);

  public double roomsMade;
  public double rounds;
  public double desyncs;
  public double messagesIn;
  public double messagesOut;
  public double bytesIn;
  public double bytesOut;
  public double lateCommands;

  /** By a {@link Failure}'s ordinal. */
  public final double[] refusals = new double[Failure.values().length];

  /** Ticks by how late they were sent. The last place holds those beyond every bound. */
  public final double[] ticksLate = new double[LATE_MILLIS.size() + 1];

  public double lateMillis;

  public void refused(Failure reason) {
    refusals[reason.ordinal()]++;
  }

  void tickSent(double millisLate) {
    int bucket = 0;
    while (bucket < LATE_MILLIS.size() && millisLate > LATE_MILLIS.get(bucket)) {
      bucket++;
    }
    ticksLate[bucket]++;
    lateMillis += millisLate;
  }
}
