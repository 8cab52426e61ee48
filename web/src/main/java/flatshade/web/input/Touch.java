package flatshade.web.input;

import flatshade.engine.math.Numbers;
import flatshade.engine.messages.Messages;
import flatshade.web.dom.DomEvent;
import flatshade.web.dom.El;
import flatshade.web.dom.Stage;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * The controls on the glass, which show while touch is in use. A finger on the picture itself moves
 * the {@link Pointer}: dragging turns the view, and a short touch is a tap.
 */
public final class Touch {
  static final double TAP_PIXELS = 12;

  /** A thumb has less room than a mouse. */
  private static final double TURN_GAIN = 2;

  private static final class Finger {
    final int id;
    final @Nullable TouchControl control;
    final double startX;
    final double startY;
    double x;
    double y;
    boolean strayed;

    Finger(DomEvent event, @Nullable TouchControl control) {
      this.control = control;
      id = event.getPointerId();
      startX = event.getClientX();
      startY = event.getClientY();
      x = startX;
      y = startY;
    }
  }

  private final Stage stage;
  private final Controls controls;
  private final El layer;
  private final El tools;
  private final List<TouchControl> all = new ArrayList<>();
  private final List<Finger> fingers = new ArrayList<>();
  private @Nullable Action tap;
  private int buttons;

  Touch(Stage stage, Controls controls, El root) {
    this.stage = stage;
    this.controls = controls;
    layer = root.div("touch").attr("aria-hidden", "true");
    tools = layer.div("touch-tools");
    takeFingers(stage.getCanvas(), null);
    stage.listen(stage.getRoot(), "pointermove", this::moved);
    stage.listen(stage.getRoot(), "pointerup", event -> lifted(event, true));
    stage.listen(stage.getRoot(), "pointercancel", event -> lifted(event, false));
    new SecondFingers(stage);
  }

  /** Whether a pointer event is a finger's or a stylus's, which play alike. */
  public static boolean isOnGlass(DomEvent event) {
    return event.getPointerType().equals("touch") || event.getPointerType().equals("pen");
  }

  /** The stick under the left thumb. It centres wherever the thumb lands. */
  public TouchControl stick(Action left, Action right, Action up, Action down) {
    return add(layer.div("touch-stick"), null, words().text("shell.keys.touch.stick"))
        .drags(left, right, up, down);
  }

  /** A round button under the right thumb. The first is the largest; there is room for five. */
  public TouchControl button(Action action, String label) {
    return add(layer.div("touch-button slot" + buttons++), action, label).label(label);
  }

  /** A small button at the edge, for what is needed now and then. */
  public TouchControl tool(Action action, String label) {
    return add(tools.div("touch-tool"), action, label).label(label);
  }

  /** What a tap on the picture presses. The pointer says where it was. */
  public void tap(Action action) {
    tap = action;
  }

  String label(Action action) {
    for (int i = 0; i < all.size(); i++) {
      String label = all.get(i).labelFor(action);
      if (label != null) {
        return label;
      }
    }
    return action.equals(tap) ? words().text("shell.keys.touch.tap") : "";
  }

  Messages words() {
    return controls.words();
  }

  void set(Action action, double value, double time) {
    controls.glass().change(action.name(), value, time);
  }

  /** A release has a tick to itself, so that it still has the aim of the drag before it. */
  void press(Action action, boolean down, double time) {
    set(action, down ? 1 : 0, time);
    if (down) {
      action.announce();
    } else {
      controls.glass().endTick(time);
    }
  }

  void releaseAll() {
    while (!fingers.isEmpty()) {
      TouchControl control = fingers.remove(0).control;
      if (control != null) {
        control.hold(false, 0);
      }
    }
  }

  private TouchControl add(El element, @Nullable Action action, String label) {
    TouchControl control = new TouchControl(this, element, action, label);
    all.add(control);
    takeFingers(element.node(), control);
    return control;
  }

  private void takeFingers(HTMLElement surface, @Nullable TouchControl control) {
    stage.listen(surface, "pointerdown", event -> landed(event, control));
    stage.listen(surface, "touchmove", this::preventFling);
  }

  /** Otherwise Chromium takes a quick drag for a fling, and spends the next tap on stopping it. */
  private void preventFling(DomEvent event) {
    if (!fingers.isEmpty()) {
      event.preventDefault();
    }
  }

  private void landed(DomEvent event, @Nullable TouchControl control) {
    if (!isOnGlass(event) || controls.inMenu()) {
      return;
    }
    // Otherwise the browser follows the touch with a mouse click.
    event.preventDefault();
    fingers.add(new Finger(event, control));
    if (control != null) {
      control.hold(true, event.getTimeStamp());
    }
  }

  private void moved(DomEvent event) {
    Finger finger = finger(event);
    if (finger == null) {
      return;
    }
    double x = event.getClientX();
    double y = event.getClientY();
    finger.strayed |= Numbers.length(x - finger.startX, y - finger.startY) > TAP_PIXELS;
    if (finger.control != null) {
      finger.control.drag(x - finger.startX, y - finger.startY, event.getTimeStamp());
    } else {
      controls.pointer().turn((x - finger.x) * TURN_GAIN, (y - finger.y) * TURN_GAIN);
    }
    finger.x = x;
    finger.y = y;
  }

  private void lifted(DomEvent event, boolean deliberate) {
    Finger finger = finger(event);
    if (finger == null) {
      return;
    }
    fingers.remove(finger);
    if (finger.control != null) {
      finger.control.hold(false, event.getTimeStamp());
    } else if (deliberate && !finger.strayed && tap != null) {
      controls.pointer().pointAt(event);
      press(tap, true, event.getTimeStamp());
      press(tap, false, event.getTimeStamp());
    }
  }

  private @Nullable Finger finger(DomEvent event) {
    for (Finger finger : fingers) {
      if (finger.id == event.getPointerId()) {
        return finger;
      }
    }
    return null;
  }
}
