package flatshade.freescape.games.castle;

import flatshade.engine.state.Fixed;
import flatshade.freescape.core.Simulation;

/**
 * The spirits' power. Their clock starts at half of {@link #OVERWHELMING} and only rises; the power
 * is the share of it that the spirits still at large make up.
 */
@Fixed
record Doom(int spirits) {
  static final int OVERWHELMING = 64;

  private static final int GAIN_TICKS = 120 * Simulation.TICKS_PER_SECOND;

  /** The first gain comes one second into a game. */
  private static final int HEAD_START = GAIN_TICKS - Simulation.TICKS_PER_SECOND;

  static int spiritClock(int clock) {
    return OVERWHELMING / 2 + (clock + HEAD_START) / GAIN_TICKS;
  }

  int power(int clock, int destroyed) {
    return Math.min(OVERWHELMING, spiritClock(clock) * Math.max(0, spirits - destroyed) / spirits);
  }

  /** Until the game is lost, rounded up, if no more are destroyed; -1 when none is left. */
  int minutesLeft(int clock, int destroyed) {
    int left = spirits - destroyed;
    if (left <= 0) {
      return -1;
    }
    int gains = (OVERWHELMING * spirits + left - 1) / left - OVERWHELMING / 2;
    int minute = 60 * Simulation.TICKS_PER_SECOND;
    return Math.max(0, (gains * GAIN_TICKS - HEAD_START - clock + minute - 1) / minute);
  }
}
