package flatshade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.cli.serve.Hosting;
import flatshade.cli.serve.SiteServer;
import flatshade.net.Dialer;
import flatshade.net.Failure;
import flatshade.net.Link;
import flatshade.net.Network;
import flatshade.net.Plan;
import flatshade.net.Version;
import flatshade.net.room.Rooms;
import flatshade.net.wire.Down;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ServeRoomsTest {
  private static final HttpClient HTTP = HttpClient.newHttpClient();
  private static final String NEW = Dialer.NEW_ROOM;
  private static final String FORWARDED = "X-Forwarded-For";

  private final Sockets pages = new Sockets(HTTP);

  @TempDir Path site;
  private SiteServer server;

  private String serve(Hosting hosting) throws IOException {
    Files.writeString(site.resolve("index.html"), "home");
    server = new SiteServer(site, site.resolve("index.html"), hosting);
    return server.address();
  }

  @AfterEach
  void stop() {
    pages.close();
    if (server != null) {
      server.close();
    }
  }

  @Test
  void twoPagesPlayOnTheSitesOwnPortAndAreCounted() throws Exception {
    String url = serve(Hosting.LOCAL);
    var host = pages.open(url, NEW);
    var guest = pages.open(url, host.client.roomId());
    String world = "w".repeat(20_000);

    host.client.plan(Plan.FIRST.in(world));
    host.client.start(0);
    pages.await(() -> host.tick() > 0 && host.play.confirmed().of(1).moveX() == 2);

    assertThat(guest.client.round().plan().world()).isEqualTo(world);
    assertThat(guest.client.site()).isEmpty();
    assertThat(pages.open(url, "nonsense").client.failure()).isEqualTo(Failure.ROOM_GONE);
    assertThat(pages.get(url + "rooms").body()).isEqualTo("{\"rooms\":true,\"site\":\"\"}");
    assertThat(pages.get(url + "metrics").body().lines())
        .contains("flatshade_rooms_playing 1", "flatshade_refusals_total{reason=\"room-gone\"} 1")
        .anyMatch(
            line -> line.matches("flatshade_tick_lateness_seconds_bucket\\{le=\"0.005\"} \\d+"))
        .allMatch(line -> line.matches("(# (HELP|TYPE) )?flatshade_[a-z_]+(\\{\\w+=\".+\"})? .+"));
  }

  @ParameterizedTest
  @CsvSource({
    "https://friend.example, ",
    "http://localhost:3000, ",
    "https://friend.example.evil.example, OTHER_ORIGIN",
    "http://friend.example, OTHER_ORIGIN",
    "null, OTHER_ORIGIN"
  })
  void onlyPagesOfListedSitesHaveRooms(String origin, Failure failure) throws Exception {
    String url = serve(Hosting.LOCAL.allowing("https://friend.example"));

    assertThat(pages.open(url, NEW, "Origin", origin).client.failure()).isEqualTo(failure);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void forwardedAddressesCountOnlyFromANamedProxy(boolean named) throws Exception {
    Hosting hosting = Hosting.LOCAL.withRooms(Rooms.Options.SERVER.limited(10, 32, 1));
    String url = serve(named ? hosting.behind(InetAddress.getLoopbackAddress()) : hosting);
    List<Failure> answers = new ArrayList<>();

    for (String claim :
        List.of("192.0.2.1", "2001:db8::1", "192.0.2.9, 192.0.2.1", "2001:db8::2", "192.0.2.2")) {
      answers.add(pages.open(url, NEW, FORWARDED, claim).client.failure());
    }

    Failure no = Failure.TOO_MANY_ROOMS;
    assertThat(answers).containsExactly(null, named ? null : no, no, no, named ? null : no);
  }

  @Test
  void aPageIsToldThatItIsBehindTheBuildThatIsServed() throws Exception {
    String url = serve(Hosting.LOCAL);
    Files.createDirectory(site.resolve("online"));
    Files.writeString(site.resolve("online/network.js"), "const BUILD = \"build-a\";");
    String room = pages.open(url, NEW).client.roomId();

    var old = pages.open(url, room, new Version(Network.VERSION.rules(), "older"));

    assertThat(old.client.failure()).isEqualTo(Failure.PAGE_BEHIND);
  }

  @Test
  void textAndHugeMessagesEndTheirOwnSocketOnly() throws Exception {
    String url = serve(Hosting.LOCAL);
    var host = pages.open(url, NEW);

    assertThat(answerTo(socket -> socket.sendText("hello", true).join()))
        .containsExactly(new Down.Refusal(Failure.MALFORMED, true));
    assertThat(answerTo(socket -> socket.sendBinary(ByteBuffer.allocate(9_000), false).join()))
        .containsExactly(new Down.Refusal(Failure.TOO_LARGE, true));

    host.client.start(0);
    pages.await(() -> host.tick() > 0);
  }

  @Test
  void framesThatMakeNoMessageAreLimitedToo() throws Exception {
    AtomicInteger answered = new AtomicInteger();
    WebSocket.Listener counter =
        new WebSocket.Listener() {
          @Override
          public CompletionStage<?> onPong(WebSocket socket, ByteBuffer payload) {
            answered.incrementAndGet();
            socket.request(1);
            return null;
          }
        };
    URI url = Sockets.url(serve(Hosting.LOCAL), NEW);
    long start = System.nanoTime();
    WebSocket socket = HTTP.newWebSocketBuilder().buildAsync(url, counter).join();

    for (boolean open = true; open; ) {
      open = socket.sendPing(ByteBuffer.allocate(1)).handle((sent, fault) -> fault == null).join();
    }

    double seconds = (System.nanoTime() - start) / 1e9;

    assertThat(answered.doubleValue()).isLessThanOrEqualTo(4 * (301 + 120 * seconds));
  }

  private List<Down> answerTo(Consumer<WebSocket> mischief) throws Exception {
    List<Down> answers = new ArrayList<>();
    boolean[] closed = {false};
    mischief.accept(
        pages.raw(
            server.address(),
            NEW,
            new Link.Listener() {
              @Override
              public void received(byte[] message) {
                answers.add(Down.decode(message));
              }

              @Override
              public void closed() {
                closed[0] = true;
              }
            }));
    pages.await(() -> closed[0]);
    return answers;
  }

  @Test
  void aDrainingServerFailsItsHealthCheckWhileItsRoomsPlayOn() throws Exception {
    String url = serve(Hosting.LOCAL);
    var host = pages.open(url, NEW);
    assertThat(pages.get(url + "health").statusCode()).isEqualTo(200);

    server.drain();
    host.client.start(0);

    assertThat(pages.get(url + "health").statusCode()).isEqualTo(503);
    assertThat(pages.open(url, host.client.roomId()).client.failure()).isNull();
    pages.await(() -> host.tick() > 0);
  }

  @Test
  void theCommandNamesItsLinksAndStopsOnceItIsDrained() throws Exception {
    Files.writeString(site.resolve("index.html"), "home");
    Path drain = site.resolve("drain");
    String[] call = {
      "serve",
      site.toString(),
      "--port",
      "0",
      "--bind",
      "127.0.0.1",
      "--url",
      "https://games.example",
      "--drain-file",
      drain.toString()
    };
    StringWriter out = new StringWriter();
    PrintWriter printed = new PrintWriter(out);
    var exit = CompletableFuture.supplyAsync(() -> Main.run(call, printed, printed));
    pages.await(() -> out.toString().contains("Links to rooms name https://games.example/"));

    Files.createFile(drain);

    pages.await(exit::isDone);
    assertThat(exit.get()).isZero();
    assertThat(Jar.run((Object[]) call).err()).contains("Delete it first");
  }

  @ParameterizedTest
  @CsvSource({
    "--name, North!, 2, small letters",
    "--url, games.example, 2, such as https://",
    "--origin, https://games.example/page, 2, no path",
    "--max-rooms, 0, 2, from 1 to",
    "--proxy, [nonsense], 1, is not one",
    "--bind, [nonsense], 1, is not one",
    "--bind, 192.0.2.1, 1, not an address of this computer"
  })
  void aWrongOptionIsRefusedWithTheCause(String option, String value, int exit, String cause) {
    Jar jar = Jar.run("serve", site, option, value);

    assertThat(jar.exit()).isEqualTo(exit);
    assertThat(jar.err()).contains(cause);
  }
}
