package flatshade.e2e.support;

import com.google.gson.Gson;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Real touches, several at once, through Chromium's own input pipeline. */
public final class Fingers {
  private final CDPSession session;
  private final Map<Integer, Map<String, Number>> points = new LinkedHashMap<>();

  public Fingers(Page page) {
    session = page.context().newCDPSession(page);
  }

  /** Puts a finger, named by any number, on the middle of an element. */
  public Fingers down(int finger, Locator target) {
    BoundingBox box = target.boundingBox();
    return down(finger, box.x + box.width / 2, box.y + box.height / 2);
  }

  public Fingers down(int finger, double x, double y) {
    points.put(finger, Map.of("id", finger, "x", x, "y", y));
    return send("touchStart", points.values());
  }

  /** Slides a finger by so many CSS pixels. */
  public Fingers slide(int finger, double right, double down) {
    Map<String, Number> from = points.get(finger);
    points.put(
        finger,
        Map.of(
            "id",
            finger,
            "x",
            from.get("x").doubleValue() + right,
            "y",
            from.get("y").doubleValue() + down));
    return send("touchMove", points.values());
  }

  public Fingers up(int finger) {
    return send("touchEnd", List.of(points.remove(finger)));
  }

  private Fingers send(String type, Collection<Map<String, Number>> touches) {
    session.send(
        "Input.dispatchTouchEvent",
        new Gson()
            .toJsonTree(Map.of("type", type, "touchPoints", List.copyOf(touches)))
            .getAsJsonObject());
    return this;
  }
}
