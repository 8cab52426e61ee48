package flatshade.web.online.link;

import flatshade.web.dom.Handler;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.typedarrays.Int8Array;

/** A two-way line for whole messages; {@code wire.js} is the other side. */
public interface Wire extends JSObject {
  /** Whether it has a second line, on which messages may be lost or overtake each other. */
  @JSProperty
  boolean isLossy();

  @JSProperty
  boolean isOpen();

  /** Takes the place of any earlier listener, and is told if the wire is already open or closed. */
  void listen(Handler<JSObject> opened, Handler<Int8Array> received, Handler<JSObject> closed);

  void send(Int8Array bytes, boolean fast);

  void close();
}
