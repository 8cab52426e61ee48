package flatshade.freescape.games.darkside;

import flatshade.engine.script.Trigger;
import flatshade.engine.world.LiveItem;
import flatshade.freescape.core.Rules;
import flatshade.freescape.core.Simulation;
import org.jspecify.annotations.Nullable;

/**
 * Experimental, and for exploring: scripts and their timers run, and the use key works the jet
 * pack. The towers' wiring lies in the program, so the game cannot be won.
 */
final class DarkSide extends Rules {

  private static final int TOWER_SHOT = 29;
  private static final int TIMERS_IN_ALL = 30;
  private static final int TIMERS_HERE = 31;
  private static final int FIRST_VISIT_SCORE = 17_500;
  private static final int TIMER_TICKS = 10 * Simulation.TICKS_PER_SECOND;
  private static final int MINUTE = 60 * Simulation.TICKS_PER_SECOND;

  DarkSide(Simulation simulation) {
    super(simulation);
  }

  @Override
  protected void entered(boolean firstVisit) {
    state.setVariable(TIMERS_HERE, 0);
    addScore(firstVisit ? FIRST_VISIT_SCORE : 0);
  }

  @Override
  protected void tick(int clock) {
    if (clock % TIMER_TICKS == 0) {
      increment(TIMERS_IN_ALL);
      increment(TIMERS_HERE);
      askForPass(Trigger.TIMER);
    }
    if (clock % MINUTE == 0) {
      askForPass(Trigger.TOUCH);
    }
  }

  @Override
  protected void afterScripts() {
    state.setVariable(TOWER_SHOT, 0);
  }

  @Override
  protected boolean use(@Nullable LiveItem item) {
    setFlying(!player.flying());
    if (player.feet() < 0) {
      player.moveTo(player.x(), player.y() - player.feet(), player.z());
    }
    return false;
  }

  /** An explorer is not punished for switching the jet pack off. */
  @Override
  protected void fellTooFar() {}
}
