package flatshade.web.dom;

import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** A function that the page calls. */
@JSFunctor
public interface Handler<T extends JSObject> extends JSObject {
  void handle(T value);
}
