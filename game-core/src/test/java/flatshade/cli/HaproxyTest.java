package flatshade.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import flatshade.cli.serve.Hosting;
import flatshade.cli.serve.SiteServer;
import flatshade.net.Dialer;
import flatshade.net.room.Rooms;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The configuration that the docs ship, before two servers, all on loopback. */
class HaproxyTest {
  private static final Path CONFIGURATION = Path.of("../docs/examples/haproxy.cfg");
  private static final String PASSWORD = "for this test";

  @TempDir Path folder;

  @Test
  void roomsAreRoutedByIdOverTlsAndPlayOnWhileTheirServerDrains() throws Exception {
    Optional<Path> program = haproxy();
    assumeTrue(program.isPresent(), "HAProxy is not installed");
    Files.writeString(folder.resolve("index.html"), "home");
    int port = freePort();
    String url = "https://127.0.0.1:" + port + "/";
    try (Sockets pages = new Sockets(HttpClient.newBuilder().sslContext(certify()).build());
        SiteServer a = server("a");
        SiteServer b = server("b")) {
      Process proxy = start(program.get(), port, a, b);
      try {
        pages.await(() -> answers(pages, url, proxy));
        drainOne(pages, url, a, b);
      } finally {
        proxy.destroyForcibly().waitFor();
      }
    }
  }

  private static void drainOne(Sockets pages, String url, SiteServer a, SiteServer b)
      throws Exception {
    String[] origin = {"Origin", url.substring(0, url.length() - 1)};
    Map<Character, Sockets.Tab> hosts = new TreeMap<>();
    pages.await(
        () -> {
          var tab = pages.open(url, Dialer.NEW_ROOM, origin);
          assertThat(tab.client.failure()).isNull();
          hosts.put(tab.client.roomId().charAt(0), tab);
          return hosts.size() == 2;
        });
    hosts.values().forEach(host -> host.client.start(0));
    int roomsOfA = a.rooms();
    int roomsOfB = b.rooms();

    a.drain();

    for (int i = 0; i < 3; i++) {
      assertThat(pages.open(url, Dialer.NEW_ROOM, origin).client.roomId()).startsWith("b-");
    }
    for (Sockets.Tab host : hosts.values()) {
      var guest = pages.open(url, host.client.roomId(), origin);
      int joined = host.tick();
      pages.await(() -> guest.tick() > joined + 30 && host.play.confirmed().of(1).moveX() == 2);
    }
    assertThat(a.rooms()).isEqualTo(roomsOfA);
    assertThat(b.rooms()).isGreaterThan(roomsOfB);
    assertThat(pages.get(url + "metrics").statusCode()).isEqualTo(404);
  }

  private SiteServer server(String name) throws IOException {
    Rooms.Options rooms = Rooms.Options.SERVER.at(name, "");
    return new SiteServer(
        folder, null, Hosting.LOCAL.behind(Hosting.LOCAL.bind()).withRooms(rooms));
  }

  private Process start(Path program, int port, SiteServer a, SiteServer b) throws IOException {
    ProcessBuilder haproxy =
        new ProcessBuilder(program.toString(), "-db", "-n", "200", "-f", CONFIGURATION.toString());
    Map<String, String> settings = haproxy.environment();
    settings.put("FLATSHADE_LISTEN", "127.0.0.1:" + port);
    settings.put("FLATSHADE_PEM", folder.resolve("site.pem").toString());
    settings.put("FLATSHADE_A", URI.create(a.address()).getAuthority());
    settings.put("FLATSHADE_B", URI.create(b.address()).getAuthority());
    return haproxy.redirectErrorStream(true).redirectOutput(log().toFile()).start();
  }

  private boolean answers(Sockets pages, String url, Process proxy) throws Exception {
    assertThat(proxy.isAlive()).as(Files.readString(log())).isTrue();
    try {
      return pages.get(url).body().equals("home");
    } catch (IOException notYet) {
      return false;
    }
  }

  private Path log() {
    return folder.resolve("haproxy.log");
  }

  /** Writes a certificate and its key for HAProxy, and gives a context that trusts only it. */
  private SSLContext certify() throws Exception {
    File file = folder.resolve("site.p12").toFile();
    List<String> call = new ArrayList<>();
    call.add(Path.of(System.getProperty("java.home"), "bin", "keytool").toString());
    call.addAll(List.of("-genkeypair", "-alias", "site", "-keyalg", "EC", "-dname", "CN=test"));
    call.addAll(List.of("-ext", "SAN=ip:127.0.0.1", "-keystore", file.getPath()));
    call.addAll(List.of("-storepass", PASSWORD));
    assertThat(new ProcessBuilder(call).start().waitFor()).isZero();
    KeyStore store = KeyStore.getInstance(file, PASSWORD.toCharArray());
    Files.writeString(
        folder.resolve("site.pem"),
        pem("CERTIFICATE", store.getCertificate("site").getEncoded())
            + pem("PRIVATE KEY", store.getKey("site", PASSWORD.toCharArray()).getEncoded()));
    TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
    trust.init(store);
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(null, trust.getTrustManagers(), null);
    return context;
  }

  private static String pem(String kind, byte[] bytes) {
    String lines = Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(bytes);
    return "-----BEGIN %s-----\n%s\n-----END %s-----\n".formatted(kind, lines, kind);
  }

  private static Optional<Path> haproxy() {
    String folders = System.getenv("PATH") + File.pathSeparator + "/usr/sbin";
    return Stream.of(folders.split(File.pathSeparator))
        .map(each -> Path.of(each, "haproxy"))
        .filter(Files::isExecutable)
        .findFirst();
  }

  private static int freePort() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }
}
