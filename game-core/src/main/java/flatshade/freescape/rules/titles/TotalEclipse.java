package flatshade.freescape.rules.titles;

import flatshade.engine.script.Trigger;
import flatshade.freescape.rules.Ending;
import flatshade.freescape.rules.Expedition;
import flatshade.freescape.rules.Player;
import flatshade.freescape.rules.Rules;
import java.util.List;

/** Experimental, and for exploring: rooms are assembled, and scripts and their timer run. */
final class TotalEclipse extends Rules {
  private static final int WON_BIT = 16;
  private static final int FALL_DAMAGE = 15;
  private static final int TIMER_TICKS = 30 * Expedition.TICKS_PER_SECOND;

  TotalEclipse(Expedition expedition) {
    super(expedition);
    setGauges(16, 50);
  }

  @Override
  public List<Gauge> gauges() {
    return List.of(
        new Gauge("Water", player.energy(), Player.FULL),
        new Gauge("Heart", player.shield(), Player.FULL));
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
