package flatshade.web.dom;

import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.typedarrays.Int8Array;

/** A file that was played before, and is remembered on this device. */
public interface KeptFile extends JSObject {
  @JSProperty
  String getKey();

  @JSProperty
  String getName();

  @JSProperty
  Int8Array getBytes();
}
