package flatshade.web.online.link;

import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** The page's address, as far as rooms go; {@code address.js} is the other side. */
public interface Address extends JSObject {
  /** Where a room's socket is; empty if the server's address cannot be used. */
  String socket(String server, String room);

  /**
   * A link to this page that ends in a fragment.
   *
   * @param site where others can reach the page's server, if that is not where it is here
   */
  String link(String site, String fragment);

  /** The id of the room that a link names; empty if it names none. */
  String roomIn(String link);

  /** Whether a link means anything on another computer. */
  boolean reachesOthers(String link);

  /** What {@link #show} last set in this tab, on a page whose address is not ours to change. */
  @JSProperty
  String getRemembered();

  /** Sets what a reload opens: a fragment, or with none the title menu. */
  void show(String fragment);
}
