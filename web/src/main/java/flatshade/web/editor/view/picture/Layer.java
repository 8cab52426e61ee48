package flatshade.web.editor.view.picture;

import flatshade.web.dom.DomEvent;
import flatshade.web.dom.Surface;
import flatshade.web.editor.seam.Pane;
import flatshade.web.gl.Graphics;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/**
 * A canvas for WebGL, and the renderer that goes with it, which is made again if its context is
 * lost.
 */
final class Layer<R> {
  final HTMLCanvasElement canvas;
  final Graphics graphics;
  private final Function<Graphics, R> maker;
  private @Nullable R renderer;
  private List<Object> drawn = List.of();

  /**
   * @param sized gives the size that the canvas follows
   */
  Layer(Pane pane, JSObject sized, Function<Graphics, R> maker) {
    this.maker = maker;
    Surface surface = withNewCanvas(sized);
    canvas = surface.getCanvas();
    graphics = new Graphics(surface);
    pane.<DomEvent>listen(canvas, "webglcontextlost", event -> event.preventDefault());
    pane.<DomEvent>listen(
        canvas,
        "webglcontextrestored",
        event -> {
          renderer = null;
          forget();
        });
  }

  R renderer() {
    if (renderer == null) {
      renderer = maker.apply(graphics);
    }
    return renderer;
  }

  /** Whether the canvas is to be drawn again, given all that its picture depends on. */
  boolean needs(List<Object> subject) {
    boolean changed = graphics.fit() || !subject.equals(drawn);
    drawn = subject;
    return changed && !graphics.lost();
  }

  void forget() {
    drawn = List.of();
  }

  @JSBody(
      params = "sized",
      script = "return Object.create(sized, {canvas: {value: document.createElement('canvas')}});")
  private static native Surface withNewCanvas(JSObject sized);

  @JSBody(params = "side", script = "return {width: side, height: side, pixelRatio: 1};")
  static native JSObject square(int side);
}
