package flatshade.web.online.menus;

/** What the room's menus ask of the page. */
public interface RoomActions {
  void showLobby();

  /** Whether a match is being played behind the menus. */
  boolean isInMatch();

  /** Starts the planned match, which only the host can. */
  void start();

  /** Asks for a link or an invitation to another room. */
  void joinAnother();

  void leave();
}
