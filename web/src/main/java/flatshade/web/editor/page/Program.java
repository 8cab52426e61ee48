package flatshade.web.editor.page;

import flatshade.web.dom.Handler;
import flatshade.web.dom.PlainObject;
import flatshade.web.dom.Upload;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSArray;

/** What the page and its workers both have; {@code editor/program.js} is the other side. */
public interface Program extends JSObject {
  @JSProperty
  boolean isInWorker();

  /** The content that was fetched alongside the code, each file named by its path. */
  @JSProperty
  JSArray<Upload> getContent();

  <T extends JSObject> void on(String signal, Handler<T> handler);

  void fetchContent(String path, Handler<Upload> handler);

  /** From a worker, to its page. */
  void post(PlainObject note);
}
