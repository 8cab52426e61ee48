package flatshade.web.editor.text;

import flatshade.web.dom.PlainObject;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;

/** CodeMirror; {@code editor/text.js} is the other side. */
interface TextBox extends JSObject {
  /** Each has {@code from}, {@code to} and {@code insert}. */
  void change(JSArray<PlainObject> changes);

  /** Highlights spans, and brings the caret to the first. */
  void select(JSArray<PlainObject> spans);

  /** Underlines findings, each with a {@code severity} and a {@code message}. */
  void mark(JSArray<PlainObject> findings);

  void focus();
}
