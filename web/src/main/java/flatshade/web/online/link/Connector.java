package flatshade.web.online.link;

import flatshade.engine.BadInput;
import flatshade.engine.messages.Message;
import flatshade.engine.play.Setup;
import flatshade.net.Dialer;
import flatshade.net.Link;
import flatshade.net.Profile;
import flatshade.net.Version;
import flatshade.net.Visitor;
import flatshade.net.client.Client;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.content.Ids;
import java.util.function.Supplier;

/** The ways into a room. It calls on no server but the site's own and those that the page names. */
public final class Connector {
  private static final String ROOM_SERVER = "room-server";
  private static final int SECRET_WORDS = 4;

  /** How far a direct connection can reach. */
  public enum Reach {
    ONE_NETWORK,
    MOST_NETWORKS,
    RELAYED;

    /** What to tell someone who is about to connect. */
    public Message describe(Peer peer) {
      return Message.of(
          peer.isUnaided() ? "online.direct.unaided" : "online.direct.reach." + Ids.of(this));
    }
  }

  private final Network network;
  private final Setup page;
  private final Supplier<Profile> profile;

  public Connector(Network network, Setup page, Supplier<Profile> profile) {
    this.network = network;
    this.page = page;
    this.profile = profile;
  }

  public boolean hasServer() {
    return page.has(ROOM_SERVER) || network.siteHasRooms();
  }

  /**
   * Enters a room of the server's, or with {@link Dialer#NEW_ROOM} makes one.
   *
   * @throws BadInput if the server that the page names cannot be called from it
   */
  public Visit onServer(String room) {
    String server = page.text(ROOM_SERVER, "");
    Address address = network.getAddress();
    if (page.has(ROOM_SERVER) && address.socket(server, room).isEmpty()) {
      throw new BadInput(Message.of("online.trouble.bad-server", server));
    }
    Dialer dialer =
        (id, listener) -> new WireLink(network.socket(address.socket(server, id))).tell(listener);
    return new Visit(Visit.Way.SERVER, client(dialer, "server/" + server, room), null, network);
  }

  /** Makes a room that runs in this page. */
  public Visit inThisPage() {
    PageRoom room = new PageRoom(network, this::peer);
    return new Visit(
        Visit.Way.HOSTING, client(room.dialer(), "direct", Dialer.NEW_ROOM), room, network);
  }

  /** Enters the room in the page at the far end of a connection. */
  public Visit through(Peer peer) {
    Dialer once =
        new Dialer() {
          @Override
          public Link dial(String room, Link.Listener listener) {
            return new WireLink(peer).tell(listener);
          }

          @Override
          public boolean redials() {
            return false;
          }
        };
    return new Visit(Visit.Way.INVITED, client(once, "direct", "invited"), null, network);
  }

  public Peer peer() {
    return network.peer(
        page.text("stun", ""),
        page.text("turn", ""),
        page.text("turn-user", ""),
        page.text("turn-password", ""));
  }

  public Reach reach() {
    return page.has("turn")
        ? Reach.RELAYED
        : page.has("stun") ? Reach.MOST_NETWORKS : Reach.ONE_NETWORK;
  }

  /** The tab has a secret for each keeper of rooms, so that none can take its seat at another's. */
  private Client client(Dialer dialer, String keeper, String room) {
    Version version = new Version(Stackmates.RULES, network.getBuild());
    String secret = network.kept("secret/" + keeper, newSecret());
    Client client =
        new Client(
            network::millis,
            dialer,
            new Visitor(version, network.getRuntime(), secret, profile.get(), 1),
            room);
    client.hide(network.isHidden());
    return client;
  }

  private String newSecret() {
    StringBuilder secret = new StringBuilder();
    for (int i = 0; i < SECRET_WORDS; i++) {
      secret.append(Integer.toHexString(network.random() | Integer.MIN_VALUE));
    }
    return secret.toString();
  }
}
