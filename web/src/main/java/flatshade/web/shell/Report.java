package flatshade.web.shell;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSClass;
import org.teavm.jso.JSObject;

/** A plain JavaScript object being filled in for the element's {@code state()}. */
@JSClass(transparent = true)
public abstract class Report implements JSObject {
  @JSBody(
      params = {"name", "value"},
      script = "this[name] = value; return this;")
  public native Report put(String name, double value);

  @JSBody(
      params = {"name", "value"},
      script = "this[name] = value; return this;")
  public native Report put(String name, String value);

  @JSBody(
      params = {"name", "value"},
      script = "this[name] = !!value; return this;")
  public native Report put(String name, boolean value);

  /** The object under a name, made if need be. */
  @JSBody(params = "name", script = "return this[name] = this[name] || {};")
  public native Report child(String name);

  /** A new object at the end of the array under a name. */
  @JSBody(
      params = "name",
      script = "var item = {}; (this[name] = this[name] || []).push(item); return item;")
  public native Report append(String name);
}
