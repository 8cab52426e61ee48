package flatshade.web.dom;

import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** A canvas, and the size of the box that it fills. */
public interface Surface extends JSObject {
  @JSProperty
  HTMLCanvasElement getCanvas();

  /** In CSS pixels. */
  @JSProperty
  double getWidth();

  @JSProperty
  double getHeight();

  @JSProperty
  double getPixelRatio();
}
