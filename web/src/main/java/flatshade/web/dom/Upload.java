package flatshade.web.dom;

import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.typedarrays.Int8Array;

/** A file that was dropped, chosen or fetched. */
public interface Upload extends JSObject {
  @JSProperty
  String getName();

  @JSProperty
  Int8Array getBytes();

  /** Why there are no bytes, for the user; empty if there are. */
  @JSProperty
  String getProblem();

  /** Whether the problem may go by itself, as a lost connection does. */
  @JSProperty
  boolean isPassing();

  /** Whether this is a newer copy of a file that is being edited. */
  @JSProperty
  boolean isEdit();

  /** Whether it came out of a link. */
  @JSProperty
  boolean isLinked();
}
