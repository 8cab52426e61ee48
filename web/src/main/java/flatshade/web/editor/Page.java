package flatshade.web.editor;

import flatshade.web.dom.DomEvent;
import flatshade.web.dom.Handler;
import flatshade.web.dom.Upload;
import flatshade.web.editor.seam.Pane;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSArray;

/** What only JavaScript can do for the editor; {@code editor/page.js} is the other side. */
public interface Page extends JSObject {
  @JSProperty
  JSArray<Upload> getContent();

  Pane openPane();

  <T extends DomEvent> void listen(JSObject target, String type, Handler<T> handler);

  <T extends JSObject> void on(String signal, Handler<T> handler);

  void fetchContent(String path, Handler<Upload> handler);
}
