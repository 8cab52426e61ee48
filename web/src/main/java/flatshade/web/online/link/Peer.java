package flatshade.web.online.link;

import org.teavm.jso.JSProperty;

/** A wire straight to another browser; {@code peer.js} is the other side. */
public interface Peer extends Wire {
  /** What to send to the other side; empty until it has been made. */
  @JSProperty
  String getCode();

  /** Why it is of no use, as the end of a message's id; empty if nothing is wrong. */
  @JSProperty
  String getProblem();

  /** Whether the browser has given up on finding a route, at least for now. */
  @JSProperty
  boolean isFailing();

  /** Whether a server that the site names has not given the address that it is there to give. */
  @JSProperty
  boolean isUnaided();

  /** Makes the code of an invitation. */
  void invite(int ticket);

  /** Makes the code that answers one. */
  void reply(Code invitation);

  void accept(Code reply);
}
