package flatshade.web.editor.text;

import flatshade.web.editor.page.Note;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;

/** CodeMirror; {@code editor/text.js} is the other side. */
interface TextBox extends JSObject {
  /** Each has {@code from}, {@code to} and {@code insert}. */
  void change(JSArray<Note> changes);

  /** Highlights spans, and brings the caret to the first. */
  void select(JSArray<Note> spans);

  /** Underlines findings, each with a {@code severity} and a {@code message}. */
  void mark(JSArray<Note> findings);

  void focus();
}
