package flatshade.net;

import java.util.function.Function;

/**
 * The wires between one page and the rooms. Like TCP, the reliable channel keeps its order, so all
 * waits behind what was lost or stalled. The other channel, if there is one, drops and doubles.
 */
public final class Route implements Dialer {
  /** IPv4, TCP with timestamps, and a WebSocket's frame. */
  public static final int HEADERS_DOWN = 20 + 32 + 2;

  /** A page's frames have a mask too. */
  public static final int HEADERS_UP = HEADERS_DOWN + 4;

  public final String address;
  public int bytesUp;
  public int bytesDown;
  public int messagesUp;
  public int messagesDown;
  public int dials;

  /** Sees, and may change, what the page is about to receive. */
  public Function<byte[], byte[]> tamper = Function.identity();

  private final Network network;
  private double roundTrip;
  private double jitter;
  private double loss;
  private boolean direct;
  private double stalledUntil;
  private double cutUntil;
  private Wire up;
  private Wire down;

  public Route(Network network, String address) {
    this.network = network;
    this.address = address;
  }

  /** Each message takes half the round trip, give or take half the jitter. */
  public Route lag(double roundTripMillis, double jitterMillis, double lossShare) {
    roundTrip = roundTripMillis;
    jitter = jitterMillis;
    loss = lossShare;
    return this;
  }

  /** The conditions that the targets are stated for. */
  public Route typical() {
    return lag(100, 10, 0.01);
  }

  /** Sets the jitter to a share of the round trip. */
  public Route jitterBy(double share) {
    return lag(roundTrip, share * roundTrip, loss);
  }

  /** As a peer connection: two channels, and no second attempt. */
  public Route direct() {
    direct = true;
    return this;
  }

  /** Holds everything, and then lets it all through at once. */
  public void stall(double millis) {
    stalledUntil = network.millis() + millis;
  }

  /** The same, on the way to the room only. */
  public void stallUpwards(double millis) {
    up.lastArrival = network.millis() + millis;
  }

  /** Kills the link with no word to either end, and fails new ones for a while. */
  public void cut(double millis) {
    cutUntil = network.millis() + millis;
    if (up != null) {
      up.dead = true;
      down.dead = true;
    }
  }

  /** Ends the link so that both ends know. */
  public void reset() {
    up.close();
    down.close();
  }

  /** Ends the link so that only the page knows. */
  public void closeDownwards() {
    down.close();
  }

  /** Closes the link from the page's end, which hears no more. Gives a route like this one. */
  Route abandon() {
    up.close();
    down.dead = true;
    return new Route(network, address).lag(roundTrip, jitter, loss);
  }

  @Override
  public boolean redials() {
    return !direct;
  }

  @Override
  public Link dial(String room, Link.Listener page) {
    dials++;
    Wire towardsRoom = new Wire(true);
    Wire towardsPage = new Wire(false);
    towardsPage.far = page;
    up = towardsRoom;
    down = towardsPage;
    if (network.millis() < cutUntil) {
      towardsRoom.dead = true;
      network.after(roundTrip, page::closed);
    } else {
      network.after(
          roundTrip,
          () -> {
            towardsPage.carry(page::opened);
            towardsRoom.far = network.rooms.accept(towardsPage, address, room);
          });
    }
    return towardsRoom;
  }

  /** Both ways, with each message in a packet of its own. */
  public int bytesWithHeaders() {
    return bytesUp + bytesDown + messagesUp * HEADERS_UP + messagesDown * HEADERS_DOWN;
  }

  private double flight() {
    return (roundTrip + network.rng.between(-jitter, jitter)) / 2;
  }

  private final class Wire implements Link {
    final boolean upwards;
    Link.Listener far;
    boolean dead;
    boolean closed;
    double lastArrival;

    Wire(boolean upwards) {
      this.upwards = upwards;
    }

    @Override
    public void send(byte[] message) {
      count(message);
      carry(() -> arrive(message));
    }

    @Override
    public boolean lossy() {
      return direct;
    }

    @Override
    public void sendFast(byte[] message) {
      if (!direct) {
        send(message);
        return;
      }
      count(message);
      boolean lost = closed || network.millis() < stalledUntil || network.rng.chance(loss);
      for (int copies = lost ? 0 : network.rng.chance(loss) ? 2 : 1; copies > 0; copies--) {
        network.after(flight(), () -> arrive(message));
      }
    }

    @Override
    public void close() {
      carry(
          () -> {
            if (far != null && !dead) {
              far.closed();
            }
          });
      closed = true;
    }

    /** A lost packet is sent again once three later ones have been acknowledged. */
    void carry(Runnable arrival) {
      double resend = network.rng.chance(loss) ? roundTrip + 3 * Limits.TICK_MILLIS : 0;
      double leaves = Math.max(network.millis(), stalledUntil);
      lastArrival = Math.max(lastArrival, leaves + flight() + resend);
      if (!closed) {
        network.at(lastArrival, arrival);
      }
    }

    private void arrive(byte[] message) {
      if (!dead) {
        far.received(upwards ? message : tamper.apply(message));
      }
    }

    private void count(byte[] message) {
      bytesUp += upwards ? message.length : 0;
      bytesDown += upwards ? 0 : message.length;
      messagesUp += upwards ? 1 : 0;
      messagesDown += upwards ? 0 : 1;
    }
  }
}
