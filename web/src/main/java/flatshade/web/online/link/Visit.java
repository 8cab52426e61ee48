package flatshade.web.online.link;

import flatshade.net.client.Client;
import org.jspecify.annotations.Nullable;

/** This page's stay in one room, wherever that room runs. */
public final class Visit {
  /** How the room is reached. */
  public enum Way {
    SERVER,
    HOSTING,
    INVITED
  }

  /** A room in this page closes its ticks on the beat. Any other only has to be answered. */
  private static final int HOSTING_BEAT_MILLIS = 4;

  private static final int BEAT_MILLIS = 50;

  public final Way way;
  public final Client client;

  /** The room itself, if this page is {@linkplain Way#HOSTING hosting}. */
  public final @Nullable PageRoom room;

  private final Network network;

  Visit(Way way, Client client, @Nullable PageRoom room, Network network) {
    this.way = way;
    this.client = client;
    this.room = room;
    this.network = network;
  }

  /** How often to call {@link #update}. */
  public int beatMillis() {
    return room == null ? BEAT_MILLIS : HOSTING_BEAT_MILLIS;
  }

  public void update() {
    if (room != null) {
      room.update();
    }
    client.update();
  }

  /** What to send a friend: the room's link, or the latest invitation. Empty until there is one. */
  public String link() {
    if (room != null) {
      String code = room.latestCode();
      return code.isEmpty() ? "" : network.getAddress().link("", "invite=" + code);
    }
    return way == Way.SERVER && client.status() != Client.Status.CONNECTING
        ? network.getAddress().link(client.site(), fragment())
        : "";
  }

  /** What the page's address is to end in, for a reload to come back as near as it can. */
  public String fragment() {
    return switch (way) {
      case SERVER -> "room=" + client.roomId();
      case INVITED -> "invite=" + Code.USED;
      case HOSTING -> "";
    };
  }

  public void leave() {
    client.leave();
    if (room != null) {
      room.close();
    }
  }
}
