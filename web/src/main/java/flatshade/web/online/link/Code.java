package flatshade.web.online.link;

import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** An invitation or a reply that has been read; {@code codes.js} is the other side. */
public interface Code extends JSObject {
  /** Stands in an address for an invitation that has been taken up. */
  String USED = "used";

  /** Why it cannot be read, as the end of a message's id; empty if it can. */
  @JSProperty
  String getProblem();

  @JSProperty
  boolean isReply();

  /** Names an invitation in 24 bits, and is repeated in the reply to it. */
  @JSProperty
  int getTicket();
}
