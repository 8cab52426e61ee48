package flatshade.web.input;

/**
 * One axis of a pad that has no standard mapping, so that nothing says what it is. Chromium reports
 * a trigger as 0 until it is first pulled, and as -1 from then on, so its first value says nothing
 * either. The axis is taken to rest wherever it has lain still for longest.
 */
final class PadAxis {
  private static final double CENTRE = 0.2;
  private static final double END = 0.9;
  private static final double TREMBLE = 0.02;

  /** A D-pad sent as one axis rests outside the range of any other. */
  private static final double BEYOND_RANGE = 1.05;

  /** A stick is often held at an end, and a trigger seldom half-way. */
  private static final double CENTRE_WEIGHT = 4;

  /** A trigger is first seen on its way up, so what starts downwards is probably a stick. */
  private static final double STICK_HEAD_START_MILLIS = 1500;

  private double lowMillis = 250;
  private double centreMillis;
  private double highMillis = -2000;
  private double position;
  private boolean live;
  private boolean pushed;
  private boolean dPad;

  /** Takes a reading, so long after the one before. */
  void read(double next, double millis) {
    dPad |= Math.abs(next) > BEYOND_RANGE;
    live |= next != 0;
    if (!pushed && Math.abs(next) > CENTRE) {
      pushed = true;
      centreMillis += next < 0 && millis > 0 ? STICK_HEAD_START_MILLIS : 0;
    }
    if (live && Math.abs(next - position) < TREMBLE) {
      lowMillis += next < -END ? millis : 0;
      highMillis += next > END ? millis : 0;
      centreMillis += Math.abs(next) < CENTRE ? millis * CENTRE_WEIGHT : 0;
    }
    position = next;
  }

  /** From -1 to 1. The half of its travel in which it rests counts for nothing. */
  double push() {
    boolean resting =
        position < 0
            ? lowMillis > Math.max(centreMillis, highMillis)
            : highMillis > Math.max(centreMillis, lowMillis);
    return dPad || resting ? 0 : position;
  }

  /**
   * Whether this is a D-pad that is held a way, in quarter turns clockwise from up. Its eight
   * positions run clockwise from -1, which is up, to 1; 0 means that it has yet to report.
   */
  boolean points(int quarter) {
    if (!dPad || position == 0 || Math.abs(position) > BEYOND_RANGE) {
      return false;
    }
    int eighth = (int) ((position + 1) * 3.5 + 0.5);
    return (eighth - 2 * quarter + 9) % 8 <= 2;
  }
}
