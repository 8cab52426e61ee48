package flatshade.freescape.games.eclipse;

import flatshade.engine.messages.Message;
import flatshade.engine.script.Trigger;
import flatshade.freescape.core.Ending;
import flatshade.freescape.core.Player;
import flatshade.freescape.core.Rules;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.core.panel.Gauge;
import java.util.List;

/** Experimental, and for exploring: rooms are assembled, and scripts and their timer run. */
final class TotalEclipse extends Rules {

  private static final int WON_BIT = 16;
  private static final int FALL_DAMAGE = 15;
  private static final int TIMER_TICKS = 30 * Simulation.TICKS_PER_SECOND;

  TotalEclipse(Simulation simulation) {
    super(simulation);
    setGauges(16, 50);
  }

  @Override
  public List<Gauge> gauges() {
    return List.of(
        Gauge.of("water", Message.of("freescape.eclipse.water"), player.energy(), Player.FULL),
        Gauge.of("heart", Message.of("freescape.eclipse.heart"), player.shield(), Player.FULL));
  }

  @Override
  public Message warning() {
    return Message.NONE;
  }

  @Override
  protected void entered(boolean firstVisit) {
    furnish();
  }

  @Override
  protected void tick(int clock) {
    if (clock % TIMER_TICKS == 0) {
      addShield(1);
      askForPass(Trigger.TIMER);
    }
  }

  @Override
  protected void afterScripts() {
    if (state.bit(WON_BIT)) {
      end(Ending.WON);
    }
  }

  @Override
  protected void fellTooFar() {
    setGauges(player.energy(), changed(player.shield() - FALL_DAMAGE, Player.FULL, Ending.FALL));
  }
}
