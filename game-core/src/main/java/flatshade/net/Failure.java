package flatshade.net;

import flatshade.engine.Names;
import flatshade.engine.messages.Message;

/** Why a room refused something, or a link ended. Its words say what to do. */
public enum Failure {
  ROOM_GONE,
  ROOM_FULL,
  LOCKED,
  REMOVED,
  /** The same person has connected again, from another tab. */
  REPLACED,
  /** The person chose to go. */
  LEFT,

  PAGE_BEHIND,
  ROOM_BEHIND,
  /** The builds differ, and nothing tells which is the newer. */
  OTHER_BUILD,

  SERVER_FULL,
  DRAINING,
  TOO_MANY_CONNECTIONS,
  TOO_MANY_ROOMS,
  /** The server does not give rooms to pages of this site. */
  OTHER_ORIGIN,
  UNREACHABLE,
  LINK_LOST,

  NO_HELLO,
  TOO_SLOW,
  FLOODING,
  TOO_LARGE,
  MALFORMED,
  NOT_YOUR_SEAT,
  TOO_FAR_AHEAD,

  // These leave the link open.
  NOT_HOST,
  NO_SEAT,
  TOO_HASTY,
  WORLD_TOO_LARGE,
  SETUP_TOO_LARGE,
  ROUND_TOO_LONG;

  /** Its name on the wire, in tables and in counts, such as {@code room-gone}. */
  public String id() {
    return Names.fold(name()).replace('_', '-');
  }

  public Message message() {
    return Message.of("net.failure." + id());
  }
}
