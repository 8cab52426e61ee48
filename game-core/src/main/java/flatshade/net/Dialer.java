package flatshade.net;

/** A page's way to a room. */
public interface Dialer {
  /** Stands for a room's id, to have one made. */
  String NEW_ROOM = "new";

  /** Starts to open a link. The listener hears of it later, never from within this call. */
  Link dial(String room, Link.Listener listener);

  /** False if the first link is the only one, as when its codes were carried by hand. */
  default boolean redials() {
    return true;
  }
}
