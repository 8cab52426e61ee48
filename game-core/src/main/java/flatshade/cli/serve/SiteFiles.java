package flatshade.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;

/** The site's files. Each is read when it is asked for, so a rebuilt site is served at once. */
final class SiteFiles {
  private static final Map<String, String> TYPES =
      Map.ofEntries(
          Map.entry("html", "text/html; charset=utf-8"),
          Map.entry("js", "text/javascript; charset=utf-8"),
          Map.entry("css", "text/css; charset=utf-8"),
          Map.entry("txt", "text/plain; charset=utf-8"),
          Map.entry("wasm", "application/wasm"),
          Map.entry("svg", "image/svg+xml"),
          Map.entry("png", "image/png"),
          Map.entry("webp", "image/webp"),
          Map.entry("woff2", "font/woff2"),
          Map.entry("webmanifest", "application/manifest+json"));

  private static final String FINGERPRINT_FILE = "/online/network.js";
  private static final Pattern FINGERPRINT = Pattern.compile("BUILD\\s*=\\s*\"([^\"]*)\"");

  private final Path root;

  SiteFiles(Path root) {
    this.root = root.toAbsolutePath().normalize();
  }

  /** The file at a request's path, if there is one within the site. */
  @Nullable Path find(String path) {
    try {
      Path file = root.resolve(path.substring(1) + (path.endsWith("/") ? "index.html" : ""));
      return file.normalize().startsWith(root) && Files.isRegularFile(file) ? file : null;
    } catch (InvalidPathException e) {
      return null;
    }
  }

  /** The fingerprint that the site's pages give a room; empty if it has none. */
  String build() {
    Path file = find(FINGERPRINT_FILE);
    try {
      Matcher found = FINGERPRINT.matcher(file == null ? "" : Files.readString(file));
      return found.find() ? found.group(1) : "";
    } catch (IOException beingRebuilt) {
      return "";
    }
  }

  static void sendNamed(Path file, Request request, Response response, Callback done)
      throws IOException {
    String name = URLEncoder.encode(file.getFileName().toString(), UTF_8).replace("+", "%20");
    response.getHeaders().put("File-Name", name);
    send(file, request, response, done);
  }

  static void send(Path file, Request request, Response response, Callback done)
      throws IOException {
    byte[] body = Files.readAllBytes(file);
    String name = file.getFileName().toString();
    String ending = name.substring(name.lastIndexOf('.') + 1);
    String tag = "\"" + body.length + "-" + Arrays.hashCode(body) + "\"";
    HttpFields.Mutable headers = response.getHeaders();
    headers.put(HttpHeader.CONTENT_TYPE, TYPES.getOrDefault(ending, "application/octet-stream"));
    headers.put(HttpHeader.CACHE_CONTROL, "no-cache");
    headers.put(HttpHeader.ETAG, tag);
    headers.put(HttpHeader.CONTENT_LENGTH, body.length);
    if (tag.equals(request.getHeaders().get(HttpHeader.IF_NONE_MATCH))) {
      response.setStatus(HttpStatus.NOT_MODIFIED_304);
      done.succeeded();
    } else {
      response.write(true, ByteBuffer.wrap(body), done);
    }
  }
}
