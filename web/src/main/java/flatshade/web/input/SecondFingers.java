package flatshade.web.input;

import flatshade.engine.math.Numbers;
import flatshade.web.dom.DomEvent;
import flatshade.web.dom.Stage;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * Browsers make a click only of a finger that was alone on the glass. This makes one of a tap that
 * had company, so that the HUD and the menus work while a thumb is on the stick.
 */
final class SecondFingers {
  private final List<DomEvent> landings = new ArrayList<>();
  private boolean crowded;

  SecondFingers(Stage stage) {
    HTMLElement root = stage.getRoot();
    stage.listen(root, "pointerdown", this::landed);
    stage.listen(root, "pointerup", this::lifted);
    stage.listen(root, "touchend", this::preventOwnClick);
  }

  private void landed(DomEvent event) {
    if (Touch.isOnGlass(event)) {
      crowded = !isPrimary(event);
      if (!crowded) {
        landings.clear();
      }
      landings.add(event);
    }
  }

  private void lifted(DomEvent event) {
    for (int i = 0; i < landings.size(); i++) {
      if (landings.get(i).getPointerId() == event.getPointerId()) {
        DomEvent landing = landings.remove(i);
        double strayed =
            Numbers.length(
                event.getClientX() - landing.getClientX(),
                event.getClientY() - landing.getClientY());
        if (crowded && strayed <= Touch.TAP_PIXELS) {
          click(event.getTarget());
        }
        return;
      }
    }
  }

  /** In case some browser would make one after all. */
  private void preventOwnClick(DomEvent event) {
    if (crowded) {
      event.preventDefault();
    }
  }

  @JSBody(params = "event", script = "return event.isPrimary;")
  private static native boolean isPrimary(DomEvent event);

  /** An icon is SVG, which has no {@code click()}. */
  @JSBody(params = "node", script = "node.dispatchEvent(new MouseEvent('click', {bubbles: true}));")
  private static native void click(HTMLElement node);
}
