package flatshade.web.stackmates.hud;

import flatshade.web.dom.El;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * An element that follows a place in the arena. It is moved by its transform, since a change to a
 * variable would restyle everything in it.
 */
public final class Pin {
  public final El element;
  private int x = Integer.MIN_VALUE;
  private int y;

  public Pin(El element) {
    this.element = element;
  }

  /** In CSS pixels from the top left of its pane. */
  void move(int newX, int newY) {
    if (newX != x || newY != y) {
      x = newX;
      y = newY;
      translate(element.node(), x, y);
    }
  }

  /** Tells the stylesheet where it is, so that a wide element can be held inside its pane. */
  void keepInView(boolean wanted) {
    if (wanted) {
      element.variable("--x", x).variable("--y", y);
    }
  }

  @JSBody(
      params = {"node", "x", "y"},
      script = "node.style.transform = 'translate(' + x + 'px,' + y + 'px)';")
  private static native void translate(HTMLElement node, int x, int y);
}
