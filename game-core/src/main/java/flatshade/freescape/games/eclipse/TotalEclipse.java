package flatshade.freescape.games.eclipse;

import flatshade.engine.script.MissingObject;
import flatshade.engine.script.Trigger;
import flatshade.freescape.core.Ending;
import flatshade.freescape.core.Player;
import flatshade.freescape.core.Rules;
import flatshade.freescape.core.Simulation;
import flatshade.freescape.core.Title;
import flatshade.freescape.core.WorldSettings;
import java.util.List;

/** Experimental, and for exploring: rooms are assembled, and scripts and their timer run. */
public final class TotalEclipse extends Rules {
  public static final Title TITLE =
      new Title(
          "total-eclipse",
          true,
          MissingObject.PASSES_TESTS,
          true,
          0,
          List.of(30, 60, 240),
          List.of(5, 10, 15),
          Title.Lens.NARROW,
          new WorldSettings(0, 2, 2, 1, 2, 1, 2),
          world -> world,
          TotalEclipse::new);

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
