package flatshade.cli.serve;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import flatshade.net.Failure;
import flatshade.net.Link;
import flatshade.net.room.Rooms;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.websocket.server.WebSocketUpgradeHandler;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The test takes the room's place, since a room needs minutes to send so much. */
@Timeout(60)
class RoomSocketTest implements Link.Listener {
  private static final int MEGABYTE = 1 << 20;
  private static final byte[] PART = new byte[8_192];

  /** Far more than the system's buffers hold. */
  private static final int PLENTY = 64 * MEGABYTE;

  private final RoomHost host = new RoomHost(Rooms.Options.SERVER);
  private final Server server = new Server();
  private final CompletableFuture<Link> opened = new CompletableFuture<>();
  private final CompletableFuture<Boolean> closed = new CompletableFuture<>();

  /** Gives the port. */
  private int listen() throws Exception {
    RoomConnector connector = new RoomConnector(server, new HttpConnectionFactory());
    connector.setHost("127.0.0.1");
    server.addConnector(connector);
    RoomSocket socket =
        new RoomSocket(
            host,
            server.getScheduler(),
            (rooms, link) -> {
              opened.complete(link);
              return this;
            });
    server.setHandler(
        WebSocketUpgradeHandler.from(
            server, sockets -> sockets.addMapping("/", (request, response, done) -> socket)));
    server.start();
    return connector.getLocalPort();
  }

  private Link connect(WebSocket.Listener reader) throws Exception {
    URI url = URI.create("ws://127.0.0.1:" + listen() + "/");
    HttpClient.newHttpClient().newWebSocketBuilder().buildAsync(url, reader).get();
    return opened.get();
  }

  @AfterEach
  void stop() throws Exception {

    server.stop();
    host.close();
  }

  @Override
  public void received(byte[] message) {}

  @Override
  public void closed() {
    closed.complete(true);
  }

  private double cutAs(Failure reason) {
    return host.ask(rooms -> rooms.counts().refusals[reason.ordinal()]);
  }

  @Test
  void aSocketWithAMegabyteUnsentIsCutAndCountedOnce() throws Exception {
    Link link =
        connect(
            new WebSocket.Listener() {
              @Override
              public void onOpen(WebSocket socket) {
                // It asks for nothing, and so reads nothing.
              }
            });
    int sent = 0;
    for (; sent < PLENTY && cutAs(Failure.TOO_SLOW) == 0; sent += PART.length) {
      link.send(PART);
    }
    link.send(PART);

    assertThat(sent).isStrictlyBetween(MEGABYTE * 95 / 100, PLENTY);
    assertThat(closed.get()).isTrue();
    assertThat(cutAs(Failure.TOO_SLOW)).isEqualTo(1);
  }

  @Test
  void whatHasBeenReadDoesNotCount() throws Exception {
    Semaphore unread = new Semaphore(MEGABYTE / 2);
    Link link =
        connect(
            new WebSocket.Listener() {
              @Override
              public CompletionStage<?> onBinary(WebSocket socket, ByteBuffer part, boolean last) {
                unread.release(part.remaining());
                socket.request(1);
                return null;
              }
            });
    for (int sent = 0; sent < 4 * MEGABYTE; sent += PART.length) {
      assertThat(unread.tryAcquire(PART.length, 30, TimeUnit.SECONDS)).isTrue();
      link.send(PART);
    }

    assertThat(closed).isNotDone();
    assertThat(cutAs(Failure.TOO_SLOW)).isZero();
  }

  @Test
  void aFloodOfEmptyFramesIsCutAndCountedOnce() throws Exception {
    String upgrade =
        """
        GET / HTTP/1.1\r
        Host: localhost\r
        Connection: Upgrade\r
        Upgrade: websocket\r
        Sec-WebSocket-Version: 13\r
        Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r
        \r
        """;
    byte[] pongs = "\u008A\u0080mask".repeat(5_000).getBytes(ISO_8859_1);
    try (Socket page = new Socket(InetAddress.getLoopbackAddress(), listen())) {
      page.getOutputStream().write(upgrade.getBytes(ISO_8859_1));
      opened.get();
      page.getOutputStream().write(pongs);

      assertThat(closed.get()).isTrue();
      assertThat(cutAs(Failure.FLOODING)).isEqualTo(1);
    }
  }
}
