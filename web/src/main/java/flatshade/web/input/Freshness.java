package flatshade.web.input;

import flatshade.web.dom.El;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/** Keeps what names keys and buttons true, as bindings, layouts and devices change. */
final class Freshness {
  private record Part(El element, Runnable fill) {}

  private final List<Part> parts = new ArrayList<>();
  private int version;

  /** Grows at every change. */
  int version() {
    return version;
  }

  void keep(El element, Runnable fill) {
    parts.removeIf(part -> part.element() == element || !isOnPage(part.element().node()));
    parts.add(new Part(element, fill));
    fill.run();
  }

  void changed() {
    version++;
    for (Part part : List.copyOf(parts)) {
      if (isOnPage(part.element().node())) {
        part.fill().run();
      }
    }
  }

  @JSBody(params = "node", script = "return node.isConnected;")
  private static native boolean isOnPage(HTMLElement node);
}
