package flatshade.web.input;

/**
 * Browsers now and then report one huge move that the mouse never made. A real flick starts as
 * suddenly, but goes on, so a sudden move waits for the next one to bear it out.
 */
final class MouseJumps {
  private static final double SUDDEN_PIXELS = 400;
  private static final double SUDDEN_RATIO = 6;

  interface Turn {
    void by(double right, double down);
  }

  private final Turn turn;
  private double lastReport;
  private double waitingRight;
  private double waitingDown;

  MouseJumps(Turn turn) {
    this.turn = turn;
  }

  /** A slow frame's move is the sum of many reports; {@code report} is the longest of them. */
  void moved(double right, double down, double report) {
    boolean sameWay = right * waitingRight + down * waitingDown > 0;
    boolean borneOut = sameWay && report * SUDDEN_RATIO >= lastReport;
    boolean waiting = waitingRight != 0 || waitingDown != 0;
    boolean sudden = report > SUDDEN_PIXELS && (waiting || report > lastReport * SUDDEN_RATIO);
    if (borneOut) {
      turn.by(waitingRight, waitingDown);
    }
    forget();
    lastReport = report;
    if (sudden && !borneOut) {
      waitingRight = right;
      waitingDown = down;
    } else {
      turn.by(right, down);
    }
  }

  void forget() {
    lastReport = 0;
    waitingRight = 0;
    waitingDown = 0;
  }
}
