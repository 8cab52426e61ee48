package flatshade.engine.play;

import flatshade.engine.math.Numbers;

/** Turns uneven frames into whole ticks, so that a game runs at one speed on every display. */
public final class FixedStep {
  /** A longer gap is a stall, not play: catching up on it would fast-forward the game. */
  public static final double LONGEST_FRAME_SECONDS = 0.5;

  private final int ticksPerSecond;
  private double owed;

  public FixedStep(int ticksPerSecond) {
    this.ticksPerSecond = ticksPerSecond;
  }

  /** How many ticks to play for a frame that took so long, at a speed where 1 is normal. */
  public int advance(double seconds, double speed) {
    owed += Numbers.clamp(seconds, 0, LONGEST_FRAME_SECONDS) * speed * ticksPerSecond;
    int ticks = Numbers.floor(owed);
    owed -= ticks;
    return ticks;
  }

  /** How far the frame lies from the last tick but one (0) to the last (1), for drawing. */
  public double blend() {
    return owed;
  }
}
