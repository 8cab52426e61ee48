package flatshade.web.input;

import flatshade.engine.math.Numbers;
import flatshade.web.dom.El;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A button or a stick on the glass, or both in one: press, drag to aim, and let go. */
public final class TouchControl {
  /** How far a finger moves for a full push, in CSS pixels. */
  private static final double REACH = 48;

  private static final double DEAD_ZONE = 0.15;

  private final Touch touch;
  private final El element;
  private final @Nullable Action press;
  private List<Action> directions = List.of();
  private String label;

  TouchControl(Touch touch, El element, @Nullable Action press, String label) {
    this.touch = touch;
    this.element = element;
    this.press = press;
    this.label = label;
  }

  /** Dragging from this control pushes four actions, as a stick does. */
  public TouchControl drags(Action left, Action right, Action up, Action down) {
    directions = List.of(left, right, up, down);
    return this;
  }

  /** Changes the word on a button. */
  public TouchControl label(String text) {
    label = text;
    element.text(text);
    return this;
  }

  /** For hiding the control, or giving it a class. */
  public El element() {
    return element;
  }

  @Nullable String labelFor(Action action) {
    if (action.equals(press)) {
      return label;
    } else if (!directions.contains(action)) {
      return null;
    }
    return press == null ? label : touch.words().text("shell.keys.touch.drag", label);
  }

  void hold(boolean down, double time) {
    element.flag("down", down);
    if (press != null) {
      touch.press(press, down, time);
    }
    if (!down) {
      drag(0, 0, time);
    }
  }

  void drag(double right, double down, double time) {
    if (directions.isEmpty()) {
      return;
    }
    double length = Numbers.length(right, down);
    double scale = length < REACH * DEAD_ZONE ? 0 : 1 / Math.max(length, REACH);
    element.variable("--x", right * scale).variable("--y", down * scale);
    touch.set(directions.get(0), Math.max(0, -right * scale), time);
    touch.set(directions.get(1), Math.max(0, right * scale), time);
    touch.set(directions.get(2), Math.max(0, -down * scale), time);
    touch.set(directions.get(3), Math.max(0, down * scale), time);
  }
}
