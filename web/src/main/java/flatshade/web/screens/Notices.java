package flatshade.web.screens;

import flatshade.web.dom.El;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/** A line of news above the game, which screen readers announce. Menus and controls make room. */
public final class Notices {
  private static final double LEAST_SECONDS = 3;
  private static final double SECONDS_A_LETTER = 0.07;

  private final El line;
  private double secondsLeft;

  public Notices(El root) {
    line = root.div("notice").attr("role", "alert").onClick(this::clear);
    shareHeight(line.node(), root.node());
  }

  /** Shows a message for as long as it takes to read. */
  public void show(String message) {
    line.text(message);
    secondsLeft = LEAST_SECONDS + message.length() * SECONDS_A_LETTER;
  }

  /** Shows a message beneath any that is up already. */
  public void also(String message) {
    String shown = line.node().getTextContent();
    double before = shown.isEmpty() ? 0 : secondsLeft;
    show(message);
    line.text(shown.isEmpty() ? message : shown + "\n" + message);
    secondsLeft += before;
  }

  /** Shows a message until it is clicked, cleared or replaced. */
  public void pin(String message) {
    line.text(message);
    secondsLeft = Double.POSITIVE_INFINITY;
  }

  /** Takes down a pinned message, and leaves any other. */
  public void unpin() {
    if (secondsLeft == Double.POSITIVE_INFINITY) {
      clear();
    }
  }

  public void clear() {
    line.text("");
  }

  public void update(double seconds) {
    secondsLeft -= seconds;
    if (secondsLeft < 0) {
      clear();
    }
  }

  @JSBody(
      params = {"line", "root"},
      script =
          """
      new ResizeObserver(function() {
        root.style.setProperty('--notice', line.offsetHeight + 'px');
      }).observe(line);""")
  private static native void shareHeight(HTMLElement line, HTMLElement root);
}
