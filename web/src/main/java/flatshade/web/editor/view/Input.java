package flatshade.web.editor.view;

import flatshade.web.dom.El;
import flatshade.web.editor.page.Dom;
import flatshade.web.editor.page.InputEvent;
import flatshade.web.editor.seam.Pane;
import flatshade.web.editor.view.hand.Actions;
import flatshade.web.editor.view.hand.Cursor;
import flatshade.web.editor.view.hand.Gestures;
import flatshade.web.editor.view.hand.Keyboard;
import flatshade.web.editor.view.hand.Press;
import flatshade.web.editor.view.hand.Workbench;
import flatshade.web.editor.view.panels.Overlay;
import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;

/** Turns the page's events into the pointer's and the keys'. */
final class Input {
  private static final int PIXELS_A_LINE = 30;

  private final Pane pane;
  private final HTMLElement surface;
  private final Workbench bench;

  private final Gestures gestures;
  private final Cursor cursor;
  private final Keyboard keyboard;
  private final Overlay overlay;

  Input(
      Pane pane,
      HTMLElement surface,
      Workbench bench,
      Actions actions,
      Cursor cursor,
      Gestures gestures,
      Overlay overlay) {
    this.pane = pane;
    this.surface = surface;
    this.bench = bench;

    this.gestures = gestures;
    this.overlay = overlay;
    this.cursor = cursor;
    keyboard = new Keyboard(bench, actions, cursor, gestures);
  }

  void listen() {
    on(surface, "pointerdown", this::down);
    on(surface, "pointermove", event -> gestures.move(event.getPointerId(), x(event), y(event)));
    on(surface, "pointerup", event -> gestures.up(event.getPointerId()));
    // Otherwise Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
    on(surface, "touchmove", event -> event.preventDefault());
    on(surface, "pointercancel", event -> gestures.lose());
    on(surface, "pointerleave", event -> cursor.leave());
    on(surface, "dblclick", event -> cursor.goThrough());
    on(surface, "contextmenu", event -> event.preventDefault());
    on(
        surface,
        "wheel",
        event -> {
          event.preventDefault();
          gestures.wheel(
              x(event),
              y(event),
              event.getDeltaY() * (event.getDeltaMode() == 0 ? 1 : PIXELS_A_LINE));
        });
    on(pane.getRoot(), "blur", event -> gestures.lose());
    on(Window.current(), "blur", event -> gestures.lose());
    for (HTMLElement part : List.of(pane.getRoot(), pane.getTools(), pane.getProperties())) {
      on(part, "keydown", this::key);
    }
  }

  private void on(JSObject target, String type, Consumer<InputEvent> handler) {
    pane.<InputEvent>listen(
        target,
        type,
        event -> {
          if (bench.hasPlot()) {
            handler.accept(event);
          }
        });
  }

  private double x(InputEvent event) {
    return event.getClientX() - edge(surface, "left");
  }

  private double y(InputEvent event) {
    return event.getClientY() - edge(surface, "top");
  }

  private void down(InputEvent event) {
    // Whatever was being typed in the form is written first, as the focus leaves it.
    El.focus(pane.getRoot());
    event.preventDefault();
    capture(surface, event.getPointerId());
    boolean adds = event.isShiftKey() || event.isCtrlKey() || event.isMetaKey();
    gestures.down(
        event.getPointerId(),
        new Press(
            x(event),
            y(event),
            event.getButton(),
            adds,
            event.isAltKey(),
            event.getPointerType().equals("touch")));
  }

  /** A button passes on letters, but keeps the keys that work it. A field keeps all but Escape. */
  private void key(InputEvent event) {
    String key = Dom.keyName(event);
    boolean inView = event.getTarget() == pane.getRoot();
    boolean onButton = event.getTarget().getTagName().equals("BUTTON");
    if (key.equals("escape") && !inView) {
      El.focus(pane.getRoot());
    }
    boolean ours =
        inView
            || (onButton
                && (key.equals("delete")
                    || key.equals("escape")
                    || (key.length() == 1 && !key.equals(" "))));
    if (!ours || (event.isAltKey() && !event.isCtrlKey() && key.length() > 1)) {
      return;
    }
    if (act(key, event)) {
      event.preventDefault();
      El.focus(pane.getRoot());
    }
  }

  private boolean act(String key, InputEvent event) {
    // AltGr, which some keyboards need for brackets, arrives as Ctrl and Alt together.
    if ((event.isCtrlKey() && !event.isAltKey()) || event.isMetaKey()) {
      return key.equals("d") && keyboard.press("x", false);
    } else if (key.equals("?") || (key.equals("escape") && overlay.showsKeys())) {
      overlay.toggleKeys();
      return true;
    }
    boolean once = List.of("enter", " ", "x", "delete", "backspace", "o", "m").contains(key);
    return (event.isRepeat() && once) || keyboard.press(key, event.isShiftKey());
  }

  @JSBody(
      params = {"node", "side"},
      script = "return node.getBoundingClientRect()[side];")
  private static native double edge(HTMLElement node, String side);

  @JSBody(
      params = {"node", "id"},
      script = "node.setPointerCapture(id);")
  private static native void capture(HTMLElement node, int id);
}
