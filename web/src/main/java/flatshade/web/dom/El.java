package flatshade.web.dom;

import java.util.HashMap;
import java.util.Map;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * An element that can only be given text, never markup. The setters touch the page only when their
 * value changes, so a HUD may call them on every frame.
 */
public final class El {
  private static final int NO_NUMBER = Integer.MIN_VALUE;

  private final HTMLElement node;
  private final Map<String, String> written = new HashMap<>();
  private final Map<String, double[]> variables = new HashMap<>();
  private final Map<String, Boolean> flags = new HashMap<>();
  private @Nullable String text;
  private int number = NO_NUMBER;
  private boolean shown = true;

  public El(HTMLElement node) {
    this.node = node;
  }

  public HTMLElement node() {
    return node;
  }

  /** Appends a new child, with class names separated by spaces, and returns the child. */
  public El add(String tag, String classes) {
    return adopt(HTMLDocument.current().createElement(tag), classes);
  }

  public El div(String classes) {
    return add("div", classes);
  }

  /** Appends an SVG child, such as {@code svg} or {@code path}, and returns the child. */
  public El svg(String tag, String classes) {
    return adopt(createSvg(tag), classes);
  }

  /** Appends a button and returns it. */
  public El button(String classes, String label, Runnable action) {
    return add("button", classes).text(label).onClick(action);
  }

  public El text(String value) {
    if (!value.equals(text)) {
      text = value;
      number = NO_NUMBER;
      node.setTextContent(value);
    }
    return this;
  }

  /** Shows a number, making no string unless it has changed. */
  public El text(int value) {
    if (value != number) {
      text(Integer.toString(value));
      number = value;
    }
    return this;
  }

  public El attr(String name, String value) {
    if (!value.equals(written.put(name, value))) {
      node.setAttribute(name, value);
    }
    return this;
  }

  public El style(String property, String value) {
    if (!value.equals(written.put(property, value))) {
      node.getStyle().setProperty(property, value);
    }
    return this;
  }

  /** Sets a CSS variable such as {@code --x} to a bare number, for the stylesheet to use. */
  public El variable(String name, double value) {
    double[] last = variables.get(name);
    if (last == null) {
      last = new double[] {Double.NaN};
      variables.put(name, last);
    }
    if (last[0] != value) {
      last[0] = value;
      setNumber(node, name, value);
    }
    return this;
  }

  /** Adds or removes one class. */
  public El flag(String name, boolean on) {
    Boolean before = flags.put(name, on);
    if (before == null || before != on) {
      toggle(node, name, on);
    }
    return this;
  }

  public El show(boolean visible) {
    if (visible != shown) {
      shown = visible;
      toggleHidden(node, !visible);
    }
    return this;
  }

  /** Runs on a click or tap, or on Enter or a gamepad's confirm button while it has the focus. */
  public El onClick(Runnable action) {
    setAction(node, "flatshadeClick", value -> action.run());
    return this;
  }

  /** Runs with -1 or 1 when left or right is pressed while it has the focus. */
  public El onStep(IntConsumer action) {
    setAction(node, "flatshadeLess", value -> action.accept(-1));
    setAction(node, "flatshadeMore", value -> action.accept(1));
    return this;
  }

  /** Runs the {@link #onClick} action of a node, or of the nearest one around it that has one. */
  public static void click(HTMLElement node) {
    act(node, "flatshadeClick");
  }

  /** Runs the {@link #onStep} action of a node, and says whether it had one. */
  public static boolean step(HTMLElement node, int direction) {
    return act(node, direction < 0 ? "flatshadeLess" : "flatshadeMore");
  }

  public void focus() {
    focus(node);
  }

  @JSBody(params = "node", script = "node.focus({preventScroll: true});")
  public static native void focus(HTMLElement node);

  public El clear() {
    text = null;
    return text("");
  }

  public void remove() {
    node.delete();
  }

  private El adopt(HTMLElement child, String classes) {
    if (!classes.isEmpty()) {
      child.setAttribute("class", classes);
    }
    node.appendChild(child);
    text = null;
    number = NO_NUMBER;
    return new El(child);
  }

  @JSBody(
      params = "tag",
      script = "return document.createElementNS('http://www.w3.org/2000/svg', tag);")
  private static native HTMLElement createSvg(String tag);

  @JSBody(
      params = {"node", "name", "value"},
      script = "node.style.setProperty(name, value);")
  private static native void setNumber(HTMLElement node, String name, double value);

  @JSBody(
      params = {"node", "name", "on"},
      script = "node.classList.toggle(name, !!on);")
  private static native void toggle(HTMLElement node, String name, boolean on);

  @JSBody(
      params = {"node", "on"},
      script = "node.toggleAttribute('hidden', !!on);")
  private static native void toggleHidden(HTMLElement node, boolean on);

  @JSBody(
      params = {"node", "name", "action"},
      script = "node[name] = action;")
  private static native void setAction(HTMLElement node, String name, Handler<JSObject> action);

  @JSBody(
      params = {"node", "name"},
      script =
          """
      var owner = node;
      while (owner && !owner[name]) owner = owner.parentNode;
      if (owner) owner[name](owner);
      return !!owner;""")
  private static native boolean act(HTMLElement node, String name);
}
