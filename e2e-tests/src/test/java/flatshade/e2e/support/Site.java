package flatshade.e2e.support;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * The built site on a loopback port of its own, in a subfolder, with any files that a test adds.
 */
public final class Site implements AutoCloseable {
  public static final Path FOLDER =
      Path.of(System.getProperty("flatshade.site", "../web/target/site"));

  private static final String SUBFOLDER = "/some/folder/";
  private static final Map<String, String> TYPES =
      Map.of(
          "html",
          "text/html; charset=utf-8",
          "js",
          "text/javascript",
          "css",
          "text/css",
          "wasm",
          "application/wasm",
          "svg",
          "image/svg+xml");

  static {
    // Otherwise each body waits 40 ms for its headers to be acknowledged.
    System.setProperty("sun.net.httpserver.nodelay", "true");
  }

  private final HttpServer server;
  private final Map<String, byte[]> added = new ConcurrentHashMap<>();
  private final Map<String, String> headers =
      new ConcurrentHashMap<>(
          Map.of("Access-Control-Allow-Origin", "*", "Cache-Control", "no-store"));
  private final List<String> requests = new CopyOnWriteArrayList<>();
  private final List<String> withheld = new CopyOnWriteArrayList<>();

  public Site() {
    this(InetAddress.getLoopbackAddress());
  }

  /** For inside a network namespace. */
  public Site(InetAddress address) {
    try {
      server = HttpServer.create(new InetSocketAddress(address, 0), 0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    server.createContext(SUBFOLDER, this::answer);
    server.start();
  }

  public String url(String path) {
    InetSocketAddress address = server.getAddress();
    return "http://"
        + address.getAddress().getHostAddress()
        + ":"
        + address.getPort()
        + SUBFOLDER
        + path;
  }

  /** Serves bytes at a path, in place of any file there. */
  public Site add(String path, byte[] bytes) {
    added.put(path, bytes);
    return this;
  }

  public Site add(String path, String text) {
    return add(path, text.getBytes(StandardCharsets.UTF_8));
  }

  /** Answers 404 for a path. */
  public Site withhold(String path) {
    withheld.add(path);
    return this;
  }

  public Site header(String name, String value) {
    headers.put(name, value);
    return this;
  }

  /** The paths asked for so far. */
  public List<String> requests() {
    return List.copyOf(requests);
  }

  @Override
  public void close() {
    server.stop(0);
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      String asked = exchange.getRequestURI().getPath().substring(SUBFOLDER.length());
      String path = asked.isEmpty() ? "index.html" : asked;
      requests.add(path);
      Path file = FOLDER.resolve(path);
      headers.forEach(exchange.getResponseHeaders()::set);
      if (withheld.contains(path) || !(added.containsKey(path) || Files.isRegularFile(file))) {
        exchange.sendResponseHeaders(404, -1);
        return;
      }
      byte[] body = added.containsKey(path) ? added.get(path) : Files.readAllBytes(file);
      String extension = path.substring(path.lastIndexOf('.') + 1);
      exchange
          .getResponseHeaders()
          .set("Content-Type", TYPES.getOrDefault(extension, "application/octet-stream"));
      exchange.sendResponseHeaders(200, body.length == 0 ? -1 : body.length);
      exchange.getResponseBody().write(body);
    }
  }
}
