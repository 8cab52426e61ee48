package flatshade.web.input;

import flatshade.engine.math.Numbers;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Reads the gamepads, which send no events, and reports each change. */
final class Gamepads {
  static final int MOST = 4;
  static final int BUTTONS = 24;
  static final int AXES = 10;
  private static final int CONTROLS = BUTTONS + 2 * AXES;
  private static final double DEAD_ZONE = 0.2;

  /** Every pad's first two axes are a stick. */
  private static final int CERTAIN_AXES = 2;

  /** The standard buttons for up, right, down and left. */
  private static final List<Integer> CLOCKWISE = List.of(12, 15, 13, 14);

  private final Controls controls;
  private final String[] names = new String[CONTROLS];
  private final Source[] sources = new Source[MOST];
  private final double[][] values = new double[MOST][CONTROLS];
  private final PadAxis[][] axes = new PadAxis[MOST][AXES];

  Gamepads(Controls controls) {
    this.controls = controls;
    for (int i = 0; i < CONTROLS; i++) {
      names[i] = i < BUTTONS ? button(i) : direction(i - BUTTONS);
    }
    for (int pad = 0; pad < MOST; pad++) {
      sources[pad] = new Source();
      sources[pad].connected = false;
    }
  }

  static String button(int index) {
    return "Pad" + index;
  }

  /** Each axis is two controls, one for each way. */
  static String direction(int index) {
    return "Axis" + index / 2 + (index % 2 == 0 ? "-" : "+");
  }

  Source source(int pad) {
    return sources[pad];
  }

  /** Reads every pad at a time, so long after the last reading. */
  void poll(double time, double millis) {
    JSObject pads = all();
    for (int index = 0; index < MOST; index++) {
      JSObject pad = connected(pads, index);
      if (pad != null) {
        read(index, pad, time, millis);
      } else if (sources[index].connected) {
        sources[index].connected = false;
        sources[index].releaseAll();
        Arrays.fill(values[index], 0);
      }
    }
  }

  /** Tells the ticks again of sticks that are still pushed after everything was released. */
  void resendSticks(double time) {
    for (int pad = 0; pad < MOST; pad++) {
      for (int i = BUTTONS; i < CONTROLS; i++) {
        if (values[pad][i] > 0) {
          sources[pad].change(names[i], values[pad][i], time);
        }
      }
    }
  }

  private void read(int index, JSObject pad, double time, double millis) {
    boolean fresh = !sources[index].connected;
    boolean standard = isStandard(pad);
    sources[index].connected = true;
    for (int axis = 0; axis < AXES; axis++) {
      if (fresh) {
        axes[index][axis] = new PadAxis();
      }
      double push = axisValue(pad, axis);
      if (!standard && axis >= CERTAIN_AXES) {
        axes[index][axis].read(push, fresh ? 0 : millis);
        push = axes[index][axis].push();
      }
      double strength = Numbers.clamp((Math.abs(push) - DEAD_ZONE) / (1 - DEAD_ZONE), 0, 1);
      report(index, BUTTONS + 2 * axis, push < 0 ? strength : 0, time);
      report(index, BUTTONS + 2 * axis + 1, push > 0 ? strength : 0, time);
    }
    for (int i = 0; i < BUTTONS; i++) {
      report(index, i, !standard && sentAsAxis(index, i) ? 1 : buttonValue(pad, i), time);
    }
  }

  /** A D-pad that is sent as one axis presses the standard D-pad's buttons. */
  private boolean sentAsAxis(int pad, int button) {
    int quarter = CLOCKWISE.indexOf(button);
    for (int axis = CERTAIN_AXES; quarter >= 0 && axis < AXES; axis++) {
      if (axes[pad][axis].points(quarter)) {
        return true;
      }
    }
    return false;
  }

  private void report(int pad, int control, double value, double time) {
    double before = values[pad][control];
    if (value != before) {
      values[pad][control] = value;
      controls.padChanged(pad, names[control], value, Source.isPress(before, value), time);
    }
  }

  /** A frame that is not allowed gamepads throws. */
  @JSBody(script = "try { return navigator.getGamepads(); } catch (e) { return []; }")
  private static native JSObject all();

  @JSBody(
      params = {"pads", "index"},
      script = "var pad = pads[index]; return pad && pad.connected !== false ? pad : null;")
  private static native @Nullable JSObject connected(JSObject pads, int index);

  @JSBody(params = "pad", script = "return pad.mapping === 'standard';")
  private static native boolean isStandard(JSObject pad);

  @JSBody(
      params = {"pad", "index"},
      script =
          "var button = pad.buttons[index]; return button ? button.value || +button.pressed : 0;")
  private static native double buttonValue(JSObject pad, int index);

  @JSBody(
      params = {"pad", "index"},
      script = "return pad.axes[index] || 0;")
  private static native double axisValue(JSObject pad, int index);
}
