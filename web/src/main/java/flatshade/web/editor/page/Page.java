package flatshade.web.editor.page;

import flatshade.web.dom.Handler;
import flatshade.web.dom.PlainObject;
import flatshade.web.dom.Upload;
import flatshade.web.editor.seam.Pane;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSString;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.workers.Worker;

/** What only JavaScript can do for the editor; {@code editor/page.js} is the other side. */
public interface Page extends Program {
  @JSProperty
  TestRun getTestRun();

  /** Empties the view's part of the page, for a new view. */
  Pane openPane();

  /** Fetches CodeMirror, and hands over a box, or null if that fails. */
  <T extends JSObject> void openText(PlainObject owner, Handler<T> opened);

  /** The handler is given each of the worker's notes, or null if the worker fails. */
  Worker openWorker(Handler<PlainObject> heard);

  <T extends JSObject> void listen(JSObject target, String type, Handler<T> handler);

  void later(int millis, Handler<JSObject> handler);

  /** Empty if the address has none of that name. */
  String parameter(String name);

  /** Says in the address what a reload is to open. */
  void setAddress(PlainObject parameters);

  /** Hands over the file in the address's fragment, or null. */
  void readAddress(Handler<Upload> handler);

  /** Fetches a bundled world as it was written, comments and all. */
  void fetchSource(String path, Handler<Upload> handler);

  /** The answer comes as the signal {@code file}, as a dropped one does. */
  void chooseFile();

  void download(String name, String text);

  /** Hands over null if this browser cannot make one. */
  void makeLink(String text, Handler<JSString> handler);

  /** Puts what an element shows on the clipboard, or failing that selects it. */
  void copy(HTMLElement holder, Handler<JSObject> copied, Handler<JSObject> refused);
}
