package flatshade.web.editor.seam;

import flatshade.web.dom.DomEvent;
import flatshade.web.dom.Handler;
import flatshade.web.dom.Surface;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * The view's part of the page; {@code editor/pane.js} is the other side. A fault in a call that
 * comes through it stops the view and nothing else.
 */
public interface Pane extends Surface {
  /** The focusable box that holds the canvas, and anything that is laid over it. */
  @JSProperty
  HTMLElement getRoot();

  @JSProperty
  HTMLElement getTools();

  /** Where the palette and the selection's properties go. */
  @JSProperty
  HTMLElement getProperties();

  <T extends DomEvent> void listen(JSObject target, String type, Handler<T> handler);

  /** Empties it, and lets go of its listeners. */
  void close();

  /** Runs something now, as such a call. */
  void guard(Handler<JSObject> action);
}
