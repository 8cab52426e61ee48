package flatshade.cli.serve;

import com.google.gson.Gson;
import flatshade.net.Failure;
import flatshade.net.room.Rooms;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.URIUtil;
import org.eclipse.jetty.websocket.server.ServerUpgradeRequest;
import org.eclipse.jetty.websocket.server.ServerUpgradeResponse;
import org.eclipse.jetty.websocket.server.ServerWebSocketContainer;
import org.jspecify.annotations.Nullable;

/** What each path gives. */
final class Routes extends Handler.Abstract {
  private static final String ROOMS = "/rooms";
  private static final String TEXT = "text/plain; charset=utf-8";

  /** Tells a page that this server has rooms. */
  private record Offer(boolean rooms, String site) {}

  private final SiteFiles files;
  private final @Nullable Path watched;
  private final Hosting hosting;
  private final RoomHost host;
  private final ServerWebSocketContainer sockets;

  Routes(
      Path root,
      @Nullable Path watched,
      Hosting hosting,
      RoomHost host,
      ServerWebSocketContainer sockets) {
    this.watched = watched;
    this.hosting = hosting;
    this.host = host;
    this.sockets = sockets;
    files = new SiteFiles(root);
  }

  @Override
  public boolean handle(Request request, Response response, Callback done) throws IOException {
    String path = URIUtil.decodePath(Request.getPathInContext(request));
    if (!List.of("GET", "HEAD").contains(request.getMethod())) {
      return end(HttpStatus.METHOD_NOT_ALLOWED_405, response, done);
    }
    if (path.startsWith(ROOMS + "/") && sockets.upgrade(this::socket, request, response, done)) {
      return true;
    }
    if (watched != null && path.equals("/watched") && new Caller(request, hosting).isLocal()) {
      if (!Files.isRegularFile(watched)) {
        return end(HttpStatus.NOT_FOUND_404, response, done);
      }
      SiteFiles.sendNamed(watched, request, response, done);
      return true;
    }
    Path file = files.find(path);
    if (file == null) {
      return report(path, response, done);
    }
    openToAll(response);
    SiteFiles.send(file, request, response, done);
    return true;
  }

  /** What the server says of itself, where the site has no file of that name. */
  private boolean report(String path, Response response, Callback done) {
    response.getHeaders().put(HttpHeader.CACHE_CONTROL, "no-store");
    if (path.equals("/metrics")) {
      return write(Metrics.TYPE, host.ask(Metrics::of), response, done);
    }
    if (path.equals("/health")) {
      String health =
          !host.isTicking() ? "stopped" : host.ask(Rooms::isDraining) ? "draining" : "ok";
      response.setStatus(
          health.equals("ok") ? HttpStatus.OK_200 : HttpStatus.SERVICE_UNAVAILABLE_503);
      return write(TEXT, health + "\n", response, done);
    }
    openToAll(response);
    if (path.equals(ROOMS)) {
      String offer = new Gson().toJson(new Offer(true, hosting.rooms().site()));
      return write("application/json", offer, response, done);
    }
    return end(HttpStatus.NOT_FOUND_404, response, done);
  }

  /** A browser tells a page nothing of a refused upgrade, so every refusal comes on the socket. */
  private RoomSocket socket(
      ServerUpgradeRequest request, ServerUpgradeResponse response, Callback unused) {
    // Commands do not deflate, and a deflater for each connection would cost more than its room.
    response.setExtensions(List.of());
    Caller caller = new Caller(request, hosting);
    boolean allowed = caller.mayHaveRooms();
    String address = caller.address();
    String room = Request.getPathInContext(request).substring(ROOMS.length() + 1);
    String build = files.build();
    return new RoomSocket(
        host,
        getServer().getScheduler(),
        (rooms, link) -> {
          rooms.serve(build);
          return allowed
              ? rooms.accept(link, address, room)
              : rooms.refuse(link, Failure.OTHER_ORIGIN);
        });
  }

  /** So that a page on another port can try embedding the site. */
  private static void openToAll(Response response) {
    response.getHeaders().put(HttpHeader.ACCESS_CONTROL_ALLOW_ORIGIN, "*");
  }

  private static boolean write(String type, String text, Response response, Callback done) {
    response.getHeaders().put(HttpHeader.CONTENT_TYPE, type);
    Content.Sink.write(response, true, text, done);
    return true;
  }

  private static boolean end(int status, Response response, Callback done) {
    response.setStatus(status);
    done.succeeded();
    return true;
  }

  /** Answers what Jetty would not pass on. A path that it cannot read names no file. */
  static boolean fault(Request request, Response response, Callback done) {
    boolean badPath =
        response.getStatus() == HttpStatus.BAD_REQUEST_400
            && !request.getHeaders().contains(HttpHeader.UPGRADE);
    return end(badPath ? HttpStatus.NOT_FOUND_404 : response.getStatus(), response, done);
  }
}
