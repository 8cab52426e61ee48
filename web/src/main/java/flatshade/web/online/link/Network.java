package flatshade.web.online.link;

import flatshade.web.dom.Handler;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSString;

/** What online play needs of a browser; {@code network.js} is the other side. */
public interface Network extends JSObject {

  /** A hash of the site's code and content. */
  @JSProperty
  String getBuild();

  @JSProperty
  String getRuntime();

  @JSProperty("siteHasRooms")
  boolean siteHasRooms();

  @JSProperty
  Address getAddress();

  @JSProperty
  boolean isHidden();

  /** While this is set, the browser asks before it closes the page. */
  @JSProperty
  void setNeededByOthers(boolean needed);

  double millis();

  /** Thirty-two bits that nobody can guess. */
  int random();

  /** Calls a handler every so often, even while the tab is hidden, in place of any other. */
  void every(int millis, Handler<JSObject> handler);

  Wire socket(String url);

  /** Each list of servers is separated by spaces or commas, and may be empty. */
  Peer peer(String stun, String turn, String turnUser, String turnPassword);

  /** Reads a code, or a link that ends in one. */
  Code readCode(String text);

  /** What this tab has kept under a name through reloads, which is the fallback the first time. */
  String kept(String name, String fallback);

  /**
   * Hands over the fragment of a link that holds a world; empty if this browser cannot make one.
   */
  void packWorld(String text, Handler<JSString> handler);

  /** Opens this address again in the site's newest build. */
  void update();
}
