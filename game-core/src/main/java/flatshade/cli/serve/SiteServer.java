package flatshade.cli.serve;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/** Serves a folder on loopback, and at {@code /watched} one more file, which a page can follow. */
public final class SiteServer implements AutoCloseable {
  private static final Map<String, String> TYPES =
      Map.of(
          "html",
          "text/html; charset=utf-8",
          "js",
          "text/javascript; charset=utf-8",
          "css",
          "text/css; charset=utf-8",
          "txt",
          "text/plain; charset=utf-8",
          "wasm",
          "application/wasm",
          "svg",
          "image/svg+xml",
          "png",
          "image/png",
          "webp",
          "image/webp",
          "woff2",
          "font/woff2",
          "webmanifest",
          "application/manifest+json");
  private static final List<String> OWN_NAMES = List.of("127.0.0.1", "localhost", "[::1]");

  static {
    // Otherwise each body waits 40 ms for its headers to be acknowledged.
    System.setProperty("sun.net.httpserver.nodelay", "true");
  }

  private final Path root;
  private final @Nullable Path watched;
  private final HttpServer server;
  private final ExecutorService threads = Executors.newCachedThreadPool();

  /** Port 0 takes any that is free. */
  public SiteServer(Path root, @Nullable Path watched, int port) throws IOException {
    this.root = root.toAbsolutePath().normalize();
    this.watched = watched;
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
    server.setExecutor(threads);
    server.createContext("/", this::answer);
    server.start();
  }

  public String address() {
    return "http://127.0.0.1:" + server.getAddress().getPort() + "/";
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      String path = exchange.getRequestURI().getPath();
      if (!List.of("GET", "HEAD").contains(exchange.getRequestMethod())) {
        exchange.sendResponseHeaders(405, -1);
      } else if (watched != null && path.equals("/watched") && askedByOwnName(exchange)) {
        exchange
            .getResponseHeaders()
            .set(
                "File-Name",
                URLEncoder.encode(watched.getFileName().toString(), StandardCharsets.UTF_8)
                    .replace("+", "%20"));
        send(exchange, watched);
      } else {
        // So that a page on another port can try embedding the site.
        exchange.getResponseHeaders().set("Access-Control-Allow-Origin", "*");
        send(exchange, find(path.endsWith("/") ? path + "index.html" : path));
      }
    }
  }

  /**
   * The watched file is the user's own, so another site that resolves to loopback is refused it.
   */
  private static boolean askedByOwnName(HttpExchange exchange) {
    String host = String.valueOf(exchange.getRequestHeaders().getFirst("Host"));
    return OWN_NAMES.contains(host.replaceFirst(":\\d+$", ""));
  }

  private @Nullable Path find(String path) {
    try {
      Path file = root.resolve(path.substring(1)).normalize();
      return file.startsWith(root) ? file : null;
    } catch (InvalidPathException e) {
      return null;
    }
  }

  private static void send(HttpExchange exchange, @Nullable Path file) throws IOException {
    if (file == null || !Files.isRegularFile(file)) {
      exchange.sendResponseHeaders(404, -1);
      return;
    }
    byte[] body = Files.readAllBytes(file);
    String name = file.getFileName().toString();
    String tag = "\"" + body.length + "-" + Arrays.hashCode(body) + "\"";
    Headers request = exchange.getRequestHeaders();
    Headers response = exchange.getResponseHeaders();
    response.set(
        "Content-Type",
        TYPES.getOrDefault(name.substring(name.lastIndexOf('.') + 1), "application/octet-stream"));
    response.set("Cache-Control", "no-cache");
    response.set("ETag", tag);
    if (tag.equals(request.getFirst("If-None-Match"))) {
      exchange.sendResponseHeaders(304, -1);
    } else if (exchange.getRequestMethod().equals("HEAD")) {
      exchange.sendResponseHeaders(200, -1);
    } else {
      exchange.sendResponseHeaders(200, body.length == 0 ? -1 : body.length);
      exchange.getResponseBody().write(body);
    }
  }
}
