package flatshade.web.shell;

import flatshade.engine.math.Numbers;
import flatshade.engine.play.FixedStep;
import flatshade.engine.play.Game;
import flatshade.engine.play.Replay;
import flatshade.web.dom.PlainObject;
import flatshade.web.dom.Stage;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Decides what each frame does: which game ticks, whether to draw, and when to send an event. */
final class Director {
  private final Host host;
  private final Stage stage;
  private final BooleanSupplier running = this::undisturbed;
  private @Nullable Replay replay;
  private @Nullable Loop loop;
  private int speed = 1;
  private boolean replaced;
  private boolean endAnnounced;
  private boolean ready;
  private boolean stale = true;
  private double lastFrame = Double.NaN;

  Director(Host host, Stage stage) {
    this.host = host;
    this.stage = stage;
  }

  void setSpeed(int times) {
    speed = times;
  }

  /** The next game to be played takes its commands from a recording. */
  void follow(Replay recording) {
    replay = recording;
  }

  void play(Game game) {
    if (replay != null) {
      replay.checkFits(game);
    }
    play(new LocalLoop(game, replay));
  }

  void play(Loop next) {
    host.screens().closeAll();
    loop = next;
    replay = null;
    replaced = true;
    endAnnounced = false;
    stale = true;
  }

  boolean hasSomethingToShow() {
    return loop != null || host.screens().any();
  }

  /** Whether the first frame has been drawn. */
  boolean ready() {
    return ready;
  }

  /** Whether a game is running on its player's commands, rather than on a recording's. */
  boolean isLive() {
    return loop != null && !loop.isReplay() && !loop.ended();
  }

  boolean canPause() {
    return loop == null || loop.canPause();
  }

  void redraw() {
    stale = true;
  }

  /** The time since the last frame was not spent playing. */
  void skipGap() {
    lastFrame = Double.NaN;
  }

  void frame(App app) {
    double now = stage.getNow();
    double elapsed = Double.isNaN(lastFrame) ? 0 : (now - lastFrame) / 1000;
    double seconds = Numbers.clamp(elapsed, 0, FixedStep.LONGEST_FRAME_SECONDS);
    lastFrame = now;
    host.notices().update(host.waiting() ? 0 : seconds);
    stale |= host.graphics().fit();
    if (host.graphics().lost()) {
      return;
    }
    double pace = !canPause() ? 1 : host.paused() ? 0 : host.settings().gameSpeed.share();
    tick(app, now, seconds, pace * speed);
    if (hasSomethingToShow() && (stale || !host.paused())) {
      draw(app, seconds * pace);
    }
    if (loop != null && loop.ended() && !endAnnounced) {
      endAnnounced = true;
      if (loop.game().ended()) {
        app.ended();
      }
      stage.emit("end", "");
    }
  }

  void describe(App app, PlainObject state) {
    state.put("paused", canPause() && host.screens().pausing()).put("waiting", host.waiting());
    if (loop != null) {
      state
          .put("tick", loop.game().ticks())
          .put("hash", loop.game().hash())
          .put("ended", loop.ended());
      app.describe(state);
    }
  }

  private void tick(App app, double now, double seconds, double pace) {
    replaced = false;
    if (loop == null || loop.ended()) {
      host.controls().advance(Double.POSITIVE_INFINITY);
    } else if (ready) {
      loop.run(app, host.controls(), now, seconds, pace, running);
    }
  }

  private void draw(App app, double seconds) {
    stale = false;
    app.draw(seconds, loop == null ? 1 : loop.blend());
    if (!ready) {
      ready = true;
      stage.emit("ready", "");
    }
  }

  private boolean undisturbed() {
    return !replaced && !host.paused();
  }
}
