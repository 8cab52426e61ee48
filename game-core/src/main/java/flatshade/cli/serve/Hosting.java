package flatshade.cli.serve;

import flatshade.net.room.Rooms;
import java.net.InetAddress;
import java.util.List;

/**
 * Where a server listens, and whom it trusts.
 *
 * @param port 0 takes any that is free
 * @param origins sites other than its own whose pages may have rooms, or {@code *} for any
 * @param proxies whose {@code X-Forwarded-For} is believed
 */
public record Hosting(
    InetAddress bind,
    int port,
    List<String> origins,
    List<InetAddress> proxies,
    Rooms.Options rooms) {

  /** This computer alone, on any free port. */
  public static final Hosting LOCAL =
      new Hosting(InetAddress.getLoopbackAddress(), 0, List.of(), List.of(), Rooms.Options.SERVER);

  public Hosting boundTo(InetAddress address) {
    return new Hosting(address, port, origins, proxies, rooms);
  }

  public Hosting withPort(int number) {
    return new Hosting(bind, number, origins, proxies, rooms);
  }

  public Hosting allowing(String... sites) {
    return new Hosting(bind, port, List.of(sites), proxies, rooms);
  }

  public Hosting behind(InetAddress... trusted) {
    return new Hosting(bind, port, origins, List.of(trusted), rooms);
  }

  public Hosting withRooms(Rooms.Options options) {
    return new Hosting(bind, port, origins, proxies, options);
  }
}
