package flatshade.web.input;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One physical device, as the ticks see it. Its changes wait in a queue and reach the tick in which
 * they happened, one change of a control a tick, so that no tap is lost however slow the frames
 * are.
 */
final class Source {
  static final double PRESSED = 0.5;

  /** A button, or one direction of a stick. */
  static final class Control {
    double value;
    boolean latched;
    private int flippedAt = -1;

    boolean down() {
      return value >= PRESSED;
    }
  }

  private record Change(@Nullable Control control, double value, double time) {}

  private final Map<String, Control> controls = new HashMap<>();
  private final List<Change> queue = new ArrayList<>();
  private int tick;
  boolean connected = true;

  static boolean isPress(double before, double after) {
    return before < PRESSED && after >= PRESSED;
  }

  void change(String name, double value, double time) {
    Control control = controls.get(name);
    if (control == null) {
      control = new Control();
      controls.put(name, control);
    }
    queue.add(new Change(control, value, time));
  }

  /** Keeps the changes that follow out of the tick that sees the last one. */
  void endTick(double time) {
    queue.add(new Change(null, 0, time));
  }

  /** Starts a tick that ends at a time. */
  void advance(double time) {
    tick++;
    while (!queue.isEmpty() && queue.get(0).time() <= time) {
      Change change = queue.get(0);
      Control control = change.control();
      if (control == null) {
        queue.remove(0);
        return;
      }
      if (control.down() != (change.value() >= PRESSED)) {
        if (control.flippedAt == tick) {
          return;
        }
        control.flippedAt = tick;
        control.latched ^= !control.down();
      }
      control.value = change.value();
      queue.remove(0);
    }
  }

  double value(String name, boolean toggles) {
    Control control = controls.get(name);
    return control == null ? 0 : !toggles ? control.value : control.latched ? 1 : 0;
  }

  /** Whether a control went down, or up, in this tick. */
  boolean flipped(String name, boolean down) {
    Control control = controls.get(name);
    return control != null && control.flippedAt == tick && control.down() == down;
  }

  void releaseAll() {
    queue.clear();
    controls.clear();
  }
}
