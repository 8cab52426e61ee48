package flatshade.freescape.rules;

import flatshade.engine.play.StateHash;
import flatshade.engine.script.Effects;
import flatshade.engine.script.Instruction;
import flatshade.engine.script.Interpreter;
import flatshade.engine.script.Script;
import flatshade.engine.world.LiveItem;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Runs a session's scripts, pausing where they ask, and carries out what they do to the game. */
final class Passes implements Effects {
  /** A pass that keeps the player waiting for two minutes is taken to be stuck, and dropped. */
  static final int LONGEST = 120 * Session.TICKS_PER_SECOND;

  /** About what a redraw took the original, which its animations rely on. */
  private static final int REDRAW_TICKS = 25;

  private final Session session;
  private final Interpreter interpreter;
  private BiConsumer<Script, Instruction> listener = (script, instruction) -> {};
  private int pause;
  private int age;
  private boolean redrawing;

  Passes(Session session) {
    this.session = session;
    interpreter = new Interpreter(session.state(), this, session.title().dialect());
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
      session.rules().beforePass();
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
    session.rules().afterScripts();
    if (!running()) {
      session.panel().playQueuedSound();
    }
  }

  @Override
  public void goTo(int area, int entrance) {
    if (session.travel().goTo(area, entrance)) {
      session.panel().queueSound(Sounds.ARRIVAL);
    }
  }

  @Override
  public void addScore(int change) {
    session.rules().addScore(change);
  }

  @Override
  public void addEnergy(int change) {
    session.rules().addEnergy(change);
  }

  @Override
  public void addShield(int change) {
    session.rules().addShield(change);
  }

  @Override
  public void swapVehicle() {
    session.rules().swapVehicle();
  }

  @Override
  public void changeColours(int effect) {
    session.pens().change(effect);
    session.sensors().restart();
  }

  @Override
  public void sound(int number) {
    session.panel().sound(session.rules().sound(number));
  }

  @Override
  public void soundAfterRedraw(int number) {
    session.panel().queueSound(session.rules().sound(number));
  }

  @Override
  public void print(int message) {
    List<String> messages = session.world().messages();
    if (message >= 1 && message <= messages.size()) {
      session.panel().say(messages.get(message - 1));
    } else {
      session.panel().say(Notice.UNREADABLE);
    }
  }

  @Override
  public int redraw() {
    session.panel().playQueuedSound();
    redrawing = true;
    return REDRAW_TICKS;
  }

  @Override
  public void running(Script script, Instruction instruction) {
    listener.accept(script, instruction);
  }
}
