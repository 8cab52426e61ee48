package flatshade.net;

/**
 * A clock that leaves out its owner's own stalls. Whoever was not listening must not take that for
 * another's silence.
 */
public final class Stopwatch implements Clock {
  private static final double LONGEST_GAP_MILLIS = 500;

  private final Clock clock;
  private double lastReading;
  private double elapsed;

  public Stopwatch(Clock clock) {
    this.clock = clock;
    lastReading = clock.millis();
  }

  @Override
  public double millis() {
    double reading = clock.millis();
    elapsed += Math.min(reading - lastReading, LONGEST_GAP_MILLIS);
    lastReading = reading;
    return elapsed;
  }
}
