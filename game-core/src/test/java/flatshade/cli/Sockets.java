package flatshade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.play.Command;
import flatshade.net.Beads;
import flatshade.net.Dialer;
import flatshade.net.Link;
import flatshade.net.Network;
import flatshade.net.Profile;
import flatshade.net.Version;
import flatshade.net.Visitor;
import flatshade.net.client.Client;
import flatshade.net.client.Play;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/**
 * Pages on real WebSockets. As in a browser, all that they hear comes on one thread: the test's.
 */
final class Sockets implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  /** A client, and the game that it keeps in step. */
  static final class Tab {
    final Client client;
    Play<Beads, Beads.Event> play;

    Tab(Client client) {
      this.client = client;
    }

    int tick() {
      return play == null ? 0 : play.confirmed().ticks();
    }
  }

  private final HttpClient http;
  private final BlockingQueue<Runnable> heard = new LinkedBlockingQueue<>();
  private final List<Tab> tabs = new ArrayList<>();

  Sockets(HttpClient http) {
    this.http = http;
  }

  /** Opens a room's link, and waits for the answer. Headers come as names and values. */
  Tab open(String site, String room, Version version, String... headers) throws Exception {
    Visitor visitor =
        new Visitor(version, "jvm", "the secret of tab " + tabs.size(), new Profile("", ""), 1);
    Dialer dialer = (id, listener) -> new Socket(url(site, id), listener, headers);
    Tab tab = new Tab(new Client(() -> System.nanoTime() / 1e6, dialer, visitor, room));
    tabs.add(tab);
    await(() -> tab.client.me() != null || tab.client.failure() != null);
    return tab;
  }

  Tab open(String site, String room, String... headers) throws Exception {
    return open(site, room, Network.VERSION, headers);
  }

  static URI url(String site, String room) {
    return URI.create(site.replaceFirst("http", "ws") + "rooms/" + room);
  }

  /** A socket that says what a test likes. */
  WebSocket raw(String site, String room, Link.Listener listener) {
    return new Socket(url(site, room), listener).ready.join();
  }

  HttpResponse<String> get(String url) throws IOException, InterruptedException {
    return http.send(
        HttpRequest.newBuilder(URI.create(url)).build(), HttpResponse.BodyHandlers.ofString());
  }

  /** Runs the pages until something holds. */
  void await(Callable<Boolean> condition) throws Exception {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (!condition.call()) {
      assertThat(deadline - System.nanoTime()).as("the wait for a condition").isPositive();
      for (Runnable news = heard.poll(10, TimeUnit.MILLISECONDS);
          news != null;
          news = heard.poll()) {
        news.run();
      }
      tabs.forEach(Sockets::frame);
    }
  }

  private static void frame(Tab tab) {
    tab.client.update();
    if (tab.play == null && tab.client.round() != null) {
      tab.play = tab.client.play(new Beads.Rules(tab.client.round()));
    }
    if (tab.play != null) {
      tab.play.frame(Beads.steering(seat -> Command.move(seat + 1, 0)));
    }
  }

  @Override
  public void close() {
    tabs.forEach(tab -> tab.client.leave());
  }

  private final class Socket implements Link, WebSocket.Listener {
    private final Link.Listener listener;
    private final ByteArrayOutputStream message = new ByteArrayOutputStream();
    private CompletableFuture<WebSocket> ready;

    Socket(URI url, Link.Listener listener, String... headers) {
      this.listener = listener;
      WebSocket.Builder builder = http.newWebSocketBuilder();
      for (int i = 0; i < headers.length; i += 2) {
        builder.header(headers[i], headers[i + 1]);
      }
      ready = builder.buildAsync(url, this).whenComplete((socket, fault) -> onFault(fault));
    }

    @Override
    public void send(byte[] bytes) {
      ready = ready.thenCompose(socket -> socket.sendBinary(ByteBuffer.wrap(bytes), true));
    }

    @Override
    public void close() {
      ready = ready.thenCompose(socket -> socket.sendClose(WebSocket.NORMAL_CLOSURE, ""));
    }

    @Override
    public void onOpen(WebSocket socket) {
      heard.add(listener::opened);
      socket.request(Long.MAX_VALUE);
    }

    @Override
    public CompletionStage<?> onBinary(WebSocket socket, ByteBuffer part, boolean last) {
      while (part.hasRemaining()) {
        message.write(part.get());
      }
      if (last) {
        byte[] whole = message.toByteArray();
        message.reset();
        heard.add(() -> listener.received(whole));
      }
      return null;
    }

    @Override
    public CompletionStage<?> onClose(WebSocket socket, int status, String reason) {
      heard.add(listener::closed);
      return null;
    }

    @Override
    public void onError(WebSocket socket, Throwable fault) {
      onFault(fault);
    }

    private void onFault(Throwable fault) {
      if (fault != null) {
        heard.add(listener::closed);
      }
    }
  }
}
