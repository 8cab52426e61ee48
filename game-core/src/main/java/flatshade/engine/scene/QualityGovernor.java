package flatshade.engine.scene;

/**
 * Lowers the quality while frames come too slowly. It never raises it again: a picture that keeps
 * changing is worse than a plain one.
 */
public final class QualityGovernor {
  /** Slower than this, detail is given up. A display that is capped at 30 Hz still passes. */
  private static final double SLOW_SECONDS = 1 / 27.0;

  /** Slower than this, sharpness is given up too. */
  private static final double CRAWL_SECONDS = 1 / 17.0;

  /** Slow frames must outweigh the others by this long, so that one stall changes nothing. */
  private static final double PATIENCE_SECONDS = 1.5;

  private static final double LONGEST_FRAME_SECONDS = 0.25;

  private Quality quality;
  private double slowSeconds;

  public QualityGovernor(Quality start) {
    quality = start;
  }

  /** Takes the time since the last frame, and gives the quality for the next. */
  public Quality afterFrame(double seconds) {
    boolean blurs = quality.compareTo(Quality.LOW) <= 0;
    double counted = Math.min(seconds, LONGEST_FRAME_SECONDS);
    boolean slow = seconds > (blurs ? CRAWL_SECONDS : SLOW_SECONDS);
    slowSeconds = Math.max(0, slowSeconds + (slow ? counted : -counted));
    if (slowSeconds > PATIENCE_SECONDS && quality.ordinal() > 0) {
      quality = Quality.values()[quality.ordinal() - 1];
      slowSeconds = 0;
    }
    return quality;
  }
}
