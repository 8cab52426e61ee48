package flatshade.web.editor.page;

import flatshade.web.dom.Handler;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSClass;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;

/** A plain JavaScript object: what passes to and from workers, the text box and the game. */
@JSClass(transparent = true)
public abstract class Note implements JSObject {
  @JSBody(script = "return {};")
  public static native Note empty();

  @JSBody(
      params = {"name", "value"},
      script = "this[name] = value; return this;")
  public native Note with(String name, String value);

  @JSBody(
      params = {"name", "value"},
      script = "this[name] = value; return this;")
  public native Note with(String name, double value);

  @JSBody(
      params = {"name", "value"},
      script = "this[name] = !!value; return this;")
  public native Note with(String name, boolean value);

  @JSBody(
      params = {"name", "handler"},
      script = "this[name] = handler; return this;")
  public native Note on(String name, Handler<Note> handler);

  /** Puts a new note on the end of a list in this one, and returns the new note. */
  @JSBody(
      params = "name",
      script = "var item = {}; (this[name] || (this[name] = [])).push(item); return item;")
  public native Note append(String name);

  @JSBody(params = "name", script = "return String(this[name] || '');")
  public native String text(String name);

  @JSBody(params = "name", script = "return Number(this[name] || 0);")
  public native double number(String name);

  @JSBody(params = "name", script = "return this[name] | 0;")
  public native int whole(String name);

  @JSBody(params = "name", script = "return !!this[name];")
  public native boolean is(String name);

  @JSBody(params = "name", script = "return this[name] || [];")
  public native JSArray<Note> array(String name);

  public static List<Note> list(Note note, String name) {
    JSArray<Note> array = note.array(name);
    List<Note> list = new ArrayList<>();
    for (int i = 0; i < array.getLength(); i++) {
      list.add(array.get(i));
    }
    return list;
  }

  /** Any object, to be read by the names of its properties. */
  @JSBody(params = "object", script = "return object;")
  public static native Note of(JSObject object);
}
