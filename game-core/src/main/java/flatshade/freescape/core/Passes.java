package flatshade.freescape.core;

import flatshade.engine.script.Effects;
import flatshade.engine.script.Instruction;
import flatshade.engine.script.Interpreter;
import flatshade.engine.script.Script;
import flatshade.engine.script.Trigger;
import flatshade.engine.state.Cache;
import flatshade.engine.state.Ledger;
import flatshade.engine.world.LiveItem;
import flatshade.freescape.core.panel.Sounds;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs a simulation's scripts, pausing where they ask, and carries out what they do to the game.
 */
final class Passes implements Effects {
  /** A pass that keeps the player waiting for two minutes is taken to be stuck, and dropped. */
  static final int LONGEST = 120 * Simulation.TICKS_PER_SECOND;

  /** About what a redraw took the original, which its animations rely on. */
  private static final int REDRAW_TICKS = 25;

  private final Simulation simulation;
  private final Interpreter interpreter;
  @Cache private BiConsumer<Script, Instruction> listener = (script, instruction) -> {};
  private int pause;
  private int age;
  private boolean redrawing;

  Passes(Simulation simulation) {
    this.simulation = simulation;
    interpreter = new Interpreter(simulation.state(), this, simulation.title().missingObject());
  }

  void watch(BiConsumer<Script, Instruction> watcher) {
    listener = watcher;
  }

  boolean running() {
    return interpreter.running();
  }

  /** Does nothing while another pass is paused. */
  void begin(@Nullable LiveItem item, int triggers) {
    if (!running()) {
      simulation.journal().passBegins();
      simulation.rules().beforePass();
      interpreter.begin(item == null ? Script.NONE : item.script(), triggers);
      age = 0;
      resume();
    }
  }

  /** Runs an animation's script. Call it only while no pass is paused. */
  void beginAlone(Script script) {
    simulation.journal().passBegins();
    simulation.rules().beforePass();
    interpreter.beginAlone(script, Trigger.TOUCH.bit());
    age = 0;
    resume();
  }

  void tick() {
    if (running() && ++age > LONGEST) {
      abandon();
    } else if (running() && --pause <= 0) {
      resume();
    }
  }

  /** Whether the pause is a REDRAW's. */
  boolean redrawing() {
    return redrawing;
  }

  void abandon() {
    interpreter.abandon();
    resume();
  }

  void sync(Ledger ledger) {
    interpreter.sync(ledger);
    pause = ledger.number("pause", running() ? pause : 0);
    age = ledger.count("age", running() ? age : 0);
    redrawing = ledger.flag("redrawing", redrawing);
  }

  private void resume() {
    redrawing = false;
    pause = interpreter.resume();
    simulation.rules().afterScripts();
    if (!running()) {
      simulation.journal().passEnds();
      simulation.panel().playQueuedSound();
    }
  }

  @Override
  public void goTo(int area, int entrance) {
    simulation.journal().leaving(area);
    if (simulation.travel().goTo(area, entrance)) {
      simulation.panel().queueSound(Sounds.ARRIVAL);
    }
  }

  @Override
  public void addScore(int change) {
    simulation.rules().addScore(change);
  }

  @Override
  public void addEnergy(int change) {
    simulation.rules().addEnergy(change);
  }

  @Override
  public void addShield(int change) {
    simulation.rules().addShield(change);
  }

  @Override
  public void swapVehicle() {
    simulation.rules().swapVehicle();
  }

  @Override
  public void changeColours(int effect) {
    simulation.pens().change(effect);
    simulation.sensors().restart();
  }

  @Override
  public void sound(int number) {
    simulation.panel().sound(simulation.rules().sound(number));
  }

  @Override
  public void soundAfterRedraw(int number) {
    simulation.panel().queueSound(simulation.rules().sound(number));
  }

  @Override
  public void print(int message) {
    simulation.rules().print(message);
  }

  @Override
  public void win() {
    simulation.end(Ending.WON);
  }

  @Override
  public void lose(int message) {
    simulation.lose(message);
  }

  @Override
  public int redraw() {
    simulation.panel().playQueuedSound();
    redrawing = true;
    return REDRAW_TICKS;
  }

  @Override
  public void running(Script script, Instruction instruction) {
    simulation.rules().beforeInstruction(instruction);
    listener.accept(script, instruction);
  }
}
