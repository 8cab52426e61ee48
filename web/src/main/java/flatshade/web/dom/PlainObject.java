package flatshade.web.dom;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSClass;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;

/** A plain JavaScript object, such as the element's {@code state()} or what passes to a worker. */
@JSClass(transparent = true)
public abstract class PlainObject implements JSObject {
  @JSBody(script = "return {};")
  public static native PlainObject empty();

  @JSBody(
      params = {"name", "value"},
      script = "this[name] = value; return this;")
  public native PlainObject put(String name, String value);

  @JSBody(
      params = {"name", "value"},
      script = "this[name] = value; return this;")
  public native PlainObject put(String name, double value);

  @JSBody(
      params = {"name", "value"},
      script = "this[name] = !!value; return this;")
  public native PlainObject put(String name, boolean value);

  @JSBody(
      params = {"name", "handler"},
      script = "this[name] = handler; return this;")
  public native PlainObject on(String name, Handler<PlainObject> handler);

  /** A new object at the end of the array under a name. */
  @JSBody(
      params = "name",
      script = "var item = {}; (this[name] || (this[name] = [])).push(item); return item;")
  public native PlainObject append(String name);

  @JSBody(params = "name", script = "return String(this[name] || '');")
  public native String text(String name);

  @JSBody(params = "name", script = "return Number(this[name] || 0);")
  public native double number(String name);

  @JSBody(params = "name", script = "return this[name] | 0;")
  public native int whole(String name);

  @JSBody(params = "name", script = "return !!this[name];")
  public native boolean is(String name);

  @JSBody(params = "name", script = "return this[name] || [];")
  public native JSArray<PlainObject> array(String name);

  /** The object under a name, made if need be. */
  @JSBody(params = "name", script = "return this[name] = this[name] || {};")
  public native PlainObject child(String name);

  /** Any object, to be read by the names of its properties. */
  @JSBody(params = "object", script = "return object;")
  public static native PlainObject of(JSObject object);
}
