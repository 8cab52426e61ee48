package flatshade.cli.serve;

import flatshade.net.Limits;
import flatshade.net.room.Rooms;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.nio.file.Path;
import org.eclipse.jetty.http.UriCompliance;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.component.LifeCycle;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.eclipse.jetty.websocket.server.ServerWebSocketContainer;
import org.jspecify.annotations.Nullable;

/**
 * The site and its rooms on one port. At {@code /watched} is one more file, for a page to follow.
 */
public final class SiteServer implements AutoCloseable {
  private static final int MOST_THREADS = 16;
  private static final int FEWEST_THREADS = 4;
  private static final int WAITING_CONNECTIONS = 1024;

  /** Beyond those of full rooms. */
  private static final int FILE_CONNECTIONS = 1024;

  private final Server server = new Server(new QueuedThreadPool(MOST_THREADS, FEWEST_THREADS));
  private final RoomHost host;
  private final String address;
  private final String site;

  /** On loopback. Port 0 takes any that is free. */
  public SiteServer(Path root, @Nullable Path watched, int port) throws IOException {
    this(root, watched, Hosting.LOCAL.withPort(port));
  }

  /**
   * Starts to serve.
   *
   * @throws BindException if the address or the port cannot be had
   */
  public SiteServer(Path root, @Nullable Path watched, Hosting hosting) throws IOException {
    int port = listen(hosting);
    InetAddress bind = hosting.bind();
    Rooms.Options rooms = hosting.rooms();
    address = Addresses.url(bind.isAnyLocalAddress() ? Hosting.LOCAL.bind() : bind, port);
    site =
        rooms.site().isEmpty()
            ? Addresses.forOthers(bind).map(own -> Addresses.url(own, port)).orElse("")
            : rooms.site();
    Hosting settled = hosting.withPort(port).withRooms(rooms.at(rooms.name(), site));
    host = new RoomHost(settled.rooms());
    server.setHandler(
        new Routes(root, watched, settled, host, ServerWebSocketContainer.ensure(server)));
    server.setErrorHandler(Routes::fault);
    server.addBean(
        new NetworkConnectionLimit(rooms.mostRooms() * Limits.PEOPLE + FILE_CONNECTIONS, server));
    LifeCycle.start(server);
  }

  private int listen(Hosting hosting) throws IOException {
    HttpConfiguration http = new HttpConfiguration();
    http.setSendServerVersion(false);
    // No path is guarded by its spelling, and a file's name may hold anything.
    http.setUriCompliance(UriCompliance.UNSAFE);
    ServerConnector connector = new RoomConnector(server, new HttpConnectionFactory(http));
    connector.setHost(hosting.bind().getHostAddress());
    connector.setPort(hosting.port());
    connector.setAcceptQueueSize(WAITING_CONNECTIONS);
    server.addConnector(connector);
    try {
      connector.open();
    } catch (IOException failed) {
      throw failed.getCause() instanceof BindException cause ? cause : failed;
    }
    return connector.getLocalPort();
  }

  /** Where this computer finds the site. */
  public String address() {
    return address;
  }

  /** Where others find it, which links then name; empty if only this computer can. */
  public String site() {
    return site;
  }

  /** Makes no more rooms, and fails the health check. Those that there are play on. */
  public void drain() {
    host.tell(Rooms::drain);
  }

  /** How many rooms are open. */
  public int rooms() {
    return host.ask(Rooms::rooms);
  }

  @Override
  public void close() {
    LifeCycle.stop(server);
    host.close();
  }
}
