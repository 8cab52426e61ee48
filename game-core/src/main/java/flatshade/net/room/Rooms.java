package flatshade.net.room;

import flatshade.net.Allowance;
import flatshade.net.Buttons;
import flatshade.net.Clock;
import flatshade.net.Dialer;
import flatshade.net.Failure;
import flatshade.net.Limits;
import flatshade.net.Link;
import flatshade.net.Stopwatch;
import flatshade.net.Version;
import flatshade.net.wire.Up;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** Every room of one server, or of one page, and the door to them. */
public final class Rooms {

  private static final int ID_DIGITS = 96 / 4;
  private static final double SWEEP_MILLIS = 50;

  /**
   * What a host may choose.
   *
   * @param name begins each room's id, so that a proxy can route by it; may be empty
   * @param site the address for links; empty to leave that to the page
   * @param checkEvery how many ticks lie between the hashes that pages report
   */
  public record Options(
      String name,
      String site,
      int mostRooms,
      int connectionsPerAddress,
      int roomsPerMinute,
      int checkEvery) {
    public static final Options SERVER = new Options("", "", 200, 32, 10, 30);
    public static final Options IN_PAGE = SERVER.limited(1, 2 * Limits.PEOPLE, 10);

    public Options at(String serverName, String siteAddress) {
      return new Options(
          serverName, siteAddress, mostRooms, connectionsPerAddress, roomsPerMinute, checkEvery);
    }

    public Options limited(int rooms, int connections, int newRooms) {
      return new Options(name, site, rooms, connections, newRooms, checkEvery);
    }
  }

  /** What one address is using. */
  private static final class Use {
    final Allowance newRooms;
    int connections;

    Use(Allowance newRooms) {
      this.newRooms = newRooms;
    }
  }

  private final Premises premises;
  private final Options options;
  private final Map<String, Room> rooms = new LinkedHashMap<>();
  private final Map<String, Use> uses = new LinkedHashMap<>();
  private final List<Connection> connections = new ArrayList<>();
  private String newestBuild = "";
  private boolean draining;
  private double sweptAt;

  /**
   * Opens with no rooms.
   *
   * @param random gives bits that nobody can guess, since a room's id is its only key
   */
  public Rooms(Clock clock, IntSupplier random, Buttons buttons, Options options) {
    this.options = options;
    premises =
        new Premises(
            new Stopwatch(clock),
            random,
            buttons,
            options.checkEvery(),
            options.site(),
            new Counts());
  }

  /**
   * Takes an open link. What comes of it goes to the listener that this gives.
   *
   * @param address whose limits it counts against
   * @param room an id, or {@link Dialer#NEW_ROOM}
   */
  public Link.Listener accept(Link link, String address, String room) {
    Connection connection = new Connection(premises, link, address, room, this::admit);
    Use use = useOf(address);
    if (use.connections >= options.connectionsPerAddress()) {
      connection.refuse(Failure.TOO_MANY_CONNECTIONS);
    } else if (connections.size() >= (options.mostRooms() + 1.0) * Limits.PEOPLE) {
      connection.refuse(Failure.SERVER_FULL);
    } else {
      use.connections++;
      connections.add(connection);
    }
    return connection;
  }

  /** Tells an open link why it is not taken, and closes it. */
  public Link.Listener refuse(Link link, Failure failure) {
    Connection connection = new Connection(premises, link, "", "", this::admit);
    connection.refuse(failure);
    return connection;
  }

  /** Does what is due, and says how many milliseconds may pass before the next call. */
  public double update() {
    double now = premises.now();
    if (now - sweptAt >= SWEEP_MILLIS) {
      sweptAt = now;
      sweep(now);
    }
    double due = sweptAt + SWEEP_MILLIS;
    for (Room room : rooms.values()) {
      due = Math.min(due, room.update(now));
    }
    return Math.max(0, due - premises.now());
  }

  /** From now on makes no new room. Those that there are play on, and can be joined. */
  public void drain() {
    draining = true;
  }

  public boolean isDraining() {
    return draining;
  }

  /** Names the build that the site serves, so that of two others the older can be told so. */
  public void serve(String build) {
    newestBuild = build;
  }

  public int rooms() {
    return rooms.size();
  }

  public int playing() {
    int playing = 0;
    for (Room room : rooms.values()) {
      playing += room.isPlaying() ? 1 : 0;
    }
    return playing;
  }

  public int connections() {
    return connections.size();
  }

  public Counts counts() {
    return premises.counts();
  }

  private void admit(Connection connection, Up.Hello hello) {
    Version version = hello.visitor().version();
    Room room = rooms.get(connection.roomId);
    Failure failure;
    if (connection.roomId.equals(Dialer.NEW_ROOM)) {
      failure = whyNoNewRoom(connection.address);
      room = failure == null ? open(version) : null;
    } else {
      failure = room == null ? Failure.ROOM_GONE : version.against(room.version, newestBuild);
    }
    if (failure != null) {
      connection.refuse(failure);
    } else if (room != null) {
      room.admit(connection, hello);
    }
  }

  private @Nullable Failure whyNoNewRoom(String address) {
    if (draining) {
      return Failure.DRAINING;
    }
    if (rooms.size() >= options.mostRooms()) {
      return Failure.SERVER_FULL;
    }
    return useOf(address).newRooms.spend(1, premises.now()) ? null : Failure.TOO_MANY_ROOMS;
  }

  private Room open(Version version) {
    StringBuilder id = new StringBuilder(options.name().isEmpty() ? "" : options.name() + "-");
    for (int i = 0; i < ID_DIGITS; i++) {
      id.append(Character.forDigit(premises.random().getAsInt() & 15, 16));
    }
    Room room = new Room(premises, id.toString(), version);
    rooms.put(room.id, room);
    premises.counts().roomsMade++;
    return room;
  }

  private Use useOf(String address) {
    int most = options.roomsPerMinute();
    return uses.computeIfAbsent(
        address, unused -> new Use(new Allowance(most / 60.0, most, premises.now())));
  }

  private void sweep(double now) {
    for (Connection connection : connections) {
      connection.insistOnLife(now);
    }
    for (int i = connections.size() - 1; i >= 0; i--) {
      if (!connections.get(i).isOpen()) {
        useOf(connections.remove(i).address).connections--;
      }
    }
    rooms.values().removeIf(room -> room.isAbandoned(now));
    uses.values().removeIf(use -> use.connections == 0 && use.newRooms.isFull(now));
  }
}
