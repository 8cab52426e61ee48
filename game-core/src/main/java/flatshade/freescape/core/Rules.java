package flatshade.freescape.core;

import flatshade.engine.math.Numbers;
import flatshade.engine.script.Trigger;
import flatshade.engine.state.Ledger;
import flatshade.engine.world.Area;
import flatshade.engine.world.Assembly;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.WorldState;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is one game's own. A subclass overrides whatever its game does differently, and the final
 * methods here are its way to change the player or end the game.
 */
public abstract class Rules {
  /** A quantity for the panel to show. */
  public record Gauge(String name, int value, int most) {}

  /** The last cell of an area along X and Z. */
  private static final int EDGE = 126;

  protected final Simulation simulation;
  protected final WorldState state;
  protected final Player player;
  private int dueTriggers;

  protected Rules(Simulation simulation) {
    this.simulation = simulation;
    state = simulation.state();
    player = simulation.player();
  }

  /** Made afresh on each call. */
  public List<Gauge> gauges() {
    return List.of(
        new Gauge("Energy", player.energy, Player.FULL),
        new Gauge("Shield", player.shield, Player.FULL));
  }

  /** How far one step goes, in world units before the area's scale. */
  public int stride() {
    return simulation.title().steps().get(player.step());
  }

  /** How many of the game's goals have been met. */
  public int progress() {
    return 0;
  }

  /** Whether an area is a sector that has been made safe. */
  public boolean safe(int areaId) {
    return false;
  }

  /** Called on entering an area, before the player is placed in it. */
  protected abstract void entered(boolean firstVisit);

  /** Called each fiftieth of a second. */
  protected abstract void tick(int clock);

  protected void beforePass() {}

  /** Called whenever the scripts stop, at a pause or at the end of a pass. */
  protected void afterScripts() {}

  protected void drill() {}

  protected void collect() {}

  protected void swapVehicle() {}

  /** Whether the use key should run a pass on what is under the sights. */
  protected boolean use(@Nullable LiveItem item) {
    return false;
  }

  protected int shotTriggers() {
    return Trigger.SHOT.bit();
  }

  /** Which of Driller's sounds stands for one that this game's scripts ask for. */
  protected int sound(int number) {
    return number;
  }

  protected void fellTooFar() {
    simulation.end(Ending.FALL);
    player.face(player.yaw(), 0, 90);
  }

  protected void addScore(int change) {
    player.score = Numbers.clamp(player.score + change, 0, Player.MOST_SCORE);
  }

  /** Exactly 0 can be survived. */
  protected void addEnergy(int change) {
    player.energy = changed(player.energy + change, Player.FULL, Ending.ENERGY);
  }

  protected void addShield(int change) {
    player.shield = changed(player.shield + change, Player.FULL, Ending.SHIELD);
  }

  /** A GOTO with no entrance carries the player from one edge of an area to the opposite one. */
  protected void crossEdge() {
    double x = acrossEdge(player.x());
    player.moveTo(x, player.y(), x != player.x() ? player.z() : acrossEdge(player.z()));
  }

  private static double acrossEdge(double along) {
    return along >= EDGE ? 1.5 : along < 1 ? EDGE - 0.5 : along;
  }

  /** The triggers of a pass that is due without any input, or 0. */
  protected int takeDueTriggers() {
    int triggers = dueTriggers;
    dueTriggers = 0;
    return triggers;
  }

  protected void account(Ledger ledger) {
    dueTriggers = ledger.entry("due", dueTriggers, 0, 15);
  }

  protected final void end(Ending how) {
    simulation.end(how);
  }

  protected final void setGauges(int energy, int shield) {
    player.energy = energy;
    player.shield = shield;
  }

  protected final void setFlying(boolean flying) {
    player.flying = flying;
  }

  protected final void askForPass(Trigger trigger) {
    dueTriggers |= trigger.bit();
  }

  protected final int changed(int value, int most, Ending ifBelowZero) {
    if (value < 0) {
      simulation.end(ifBelowZero);
    }
    return Numbers.clamp(value, 0, most);
  }

  protected final void increment(int variable) {
    state.setVariable(variable, state.variable(variable) + 1);
  }

  /** Shows just the shared objects that the current area lists. */
  protected final void furnish() {
    for (LiveItem shared : state.items(Area.SHARED)) {
      shared.restore(false, false);
    }
    for (LiveItem item : state.items(state.area().id())) {
      if (item.item() instanceof Assembly assembly) {
        for (LiveItem shared : state.items(Area.SHARED)) {
          shared.setVisible(shared.visible() || assembly.members().contains(shared.id()));
        }
      }
    }
  }
}
