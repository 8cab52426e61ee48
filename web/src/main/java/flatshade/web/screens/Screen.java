package flatshade.web.screens;

import flatshade.web.dom.El;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * One menu: a sheet that scrolls if it must, and under it the buttons, which stay in sight. Any
 * button or {@code tabindex} element under {@link #body} can be reached in it too.
 */
public final class Screen {
  private final Screens screens;
  private final El frame;
  private final El body;
  private final El actions;
  private boolean live;
  private Runnable back = this::close;
  private Runnable closed = () -> {};
  private Runnable revealed = () -> {};
  private Predicate<String> keys = code -> false;
  private @Nullable HTMLElement focused;

  Screen(Screens screens, El layer, String title, String classes) {
    this.screens = screens;
    frame = layer.div("screen " + classes).attr("role", "dialog").attr("aria-label", title);
    El panel = frame.div("panel");
    body = panel.div("sheet").attr("tabindex", "0");
    actions = panel.div("actions");
    body.add("h2", "").text(title);
  }

  /** The sheet, for content of a game's own. */
  public El body() {
    return body;
  }

  public El text(String text) {
    return body.add("p", "").text(text);
  }

  public El button(String label, Runnable action) {
    return actions.button("button", label, action);
  }

  /** The button that the player most likely wants: it stands out, and starts with the focus. */
  public El primary(String label, Runnable action) {
    El button = actions.button("button primary", label, action);
    focused = button.node();
    return button;
  }

  /** Starts the focus somewhere other than on the primary button. */
  public void startAt(El stop) {
    focused = stop.node();
  }

  /** A row that steps through options with left and right, or with a click. */
  public El choice(String label, List<String> options, int chosen, IntConsumer changed) {
    return new Stepper(body, label, options, chosen, true, changed).row();
  }

  /** A choice that stops at its ends, so that silence is not one step from loudest. */
  public El amount(String label, List<String> options, int chosen, IntConsumer changed) {
    return new Stepper(body, label, options, chosen, false, changed).row();
  }

  /** Lets the game go on playing behind this screen. */
  public Screen live() {
    live = true;
    return this;
  }

  /** Replaces what Escape and a gamepad's back button do, which is to close the screen. */
  public Screen onBack(Runnable action) {
    back = action;
    return this;
  }

  public Screen onClose(Runnable action) {
    closed = action;
    return this;
  }

  /** Runs when it is first shown, and again whenever a screen over it closes. */
  public Screen onReveal(Runnable action) {
    revealed = action;
    return this;
  }

  /** Sees each key or gamepad button first, by its name, and says whether it used it. */
  public Screen onKey(Predicate<String> handler) {
    keys = handler;
    return this;
  }

  public void close() {
    if (screens.remove(this)) {
      frame.remove();
      closed.run();
    }
  }

  boolean pauses() {
    return !live;
  }

  boolean takes(String control) {
    return keys.test(control);
  }

  void cover() {
    HTMLElement current = focusedIn(frame.node());
    focused = current == null ? focused : current;
    screens.keepFocus();
    frame.show(false);
  }

  void reveal(boolean takeFocus) {
    frame.show(true);
    revealed.run();
    if (takeFocus && focusedIn(frame.node()) == null) {
      if (focused != null) {
        El.focus(focused);
      }
      if (focusedIn(frame.node()) == null) {
        moveFocus(frame.node(), 1);
      }
    }
  }

  void navigate(Nav nav) {
    HTMLElement current = focusedIn(frame.node());
    int direction = nav == Nav.UP || nav == Nav.LEFT ? -1 : 1;
    if (nav == Nav.BACK) {
      back.run();
    } else if (current != null && nav == Nav.CONFIRM) {
      current.click();
    } else if (current == null
        || nav == Nav.UP
        || nav == Nav.DOWN
        || !El.step(current, direction)) {
      moveFocus(frame.node(), direction);
    }
  }

  @JSBody(
      params = "frame",
      script =
          "var node = frame.getRootNode().activeElement;"
              + " return frame.contains(node) && !node.matches('.sheet') ? node : null;")
  private static native @Nullable HTMLElement focusedIn(HTMLElement frame);

  /**
   * Scrolls the menu alone: the browser's own scrolling would move the host page too. A sheet of
   * text has no stop to follow, so it moves with each step among the buttons.
   */
  @JSBody(
      params = {"frame", "direction"},
      script =
          """
      var stops = Array.from(frame.querySelectorAll('button:enabled, a[href], [tabindex="0"]:not(.sheet)'))
          .filter(function(node) { return node.getClientRects().length; });
      var at = stops.indexOf(frame.getRootNode().activeElement);
      var next = stops[at < 0 ? 0 : (at + direction + stops.length) % stops.length];
      if (!next) return;
      next.focus({preventScroll: true});
      if (at < 0) return;
      var part = next.closest('.sheet, .actions'), sheet = frame.querySelector('.sheet');
      var outer = part.getBoundingClientRect(), inner = next.getBoundingClientRect();
      part.scrollTop += (inner.top + inner.bottom - outer.top - outer.bottom) / 2;
      if (part !== sheet) sheet.scrollTop += direction * sheet.clientHeight * 0.6;""")
  private static native void moveFocus(HTMLElement frame, int direction);
}
