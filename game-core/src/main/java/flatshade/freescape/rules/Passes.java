package flatshade.freescape.rules;

import flatshade.engine.play.StateHash;
import flatshade.engine.script.Effects;
import flatshade.engine.script.Instruction;
import flatshade.engine.script.Interpreter;
import flatshade.engine.script.Script;
import flatshade.engine.world.LiveItem;
import flatshade.freescape.rules.panel.Notice;
import flatshade.freescape.rules.panel.Sounds;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs an expedition's scripts, pausing where they ask, and carries out what they do to the game.
 */
final class Passes implements Effects {
  /** A pass that keeps the player waiting for two minutes is taken to be stuck, and dropped. */
  static final int LONGEST = 120 * Expedition.TICKS_PER_SECOND;

  /** About what a redraw took the original, which its animations rely on. */
  private static final int REDRAW_TICKS = 25;

  private final Expedition expedition;
  private final Interpreter interpreter;
  private BiConsumer<Script, Instruction> listener = (script, instruction) -> {};
  private int pause;
  private int age;
  private boolean redrawing;

  Passes(Expedition expedition) {
    this.expedition = expedition;
    interpreter = new Interpreter(expedition.state(), this, expedition.title().missingObject());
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
      expedition.rules().beforePass();
      interpreter.begin(item == null ? Script.NONE : item.script(), triggers);
      age = 0;
      resume();
    }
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

  void addTo(StateHash hash) {
    hash.add(running() ? pause : 0).add(running() ? age : 0);
  }

  private void resume() {
    redrawing = false;
    pause = interpreter.resume();
    expedition.rules().afterScripts();
    if (!running()) {
      expedition.panel().playQueuedSound();
    }
  }

  @Override
  public void goTo(int area, int entrance) {
    if (expedition.travel().goTo(area, entrance)) {
      expedition.panel().queueSound(Sounds.ARRIVAL);
    }
  }

  @Override
  public void addScore(int change) {
    expedition.rules().addScore(change);
  }

  @Override
  public void addEnergy(int change) {
    expedition.rules().addEnergy(change);
  }

  @Override
  public void addShield(int change) {
    expedition.rules().addShield(change);
  }

  @Override
  public void swapVehicle() {
    expedition.rules().swapVehicle();
  }

  @Override
  public void changeColours(int effect) {
    expedition.pens().change(effect);
    expedition.sensors().restart();
  }

  @Override
  public void sound(int number) {
    expedition.panel().sound(expedition.rules().sound(number));
  }

  @Override
  public void soundAfterRedraw(int number) {
    expedition.panel().queueSound(expedition.rules().sound(number));
  }

  @Override
  public void print(int message) {
    List<String> messages = expedition.world().messages();
    if (message >= 1 && message <= messages.size()) {
      expedition.panel().say(messages.get(message - 1));
    } else {
      expedition.panel().say(Notice.UNREADABLE);
    }
  }

  @Override
  public int redraw() {
    expedition.panel().playQueuedSound();
    redrawing = true;
    return REDRAW_TICKS;
  }

  @Override
  public void running(Script script, Instruction instruction) {
    listener.accept(script, instruction);
  }
}
