package flatshade.e2e.browsers;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;

/** WebKitGTK's MiniBrowser, which shares Safari's engine, through its WebDriver server. */
final class WebKit implements Tab {
  private static final String LOOPBACK = "127.0.0.1";

  private final HttpClient client =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final int port = freePort();
  private final String session;

  WebKit(Desktop desktop) throws Exception {
    desktop.start("WebKitWebDriver", "--host=" + LOOPBACK, "--port=" + port);
    Patience.until(this::isListening);
    Map<String, Object> wishes = Map.of("timeouts", Map.of("script", Patience.LIMIT.toMillis()));
    JsonElement opened = post("", Map.of("capabilities", Map.of("alwaysMatch", wishes)));
    session = "/" + opened.getAsJsonObject().get("sessionId").getAsString();
  }

  @Override
  public void open(String url) throws Exception {
    post(session + "/url", Map.of("url", url));
  }

  @Override
  public String evaluate(String expression) throws Exception {
    Map<String, Object> script = Map.of("script", "return " + expression, "args", List.of());
    return post(session + "/execute/sync", script).getAsString();
  }

  @Override
  public void key(String character, boolean down) throws Exception {
    perform(Tab.keySequence(character, down));
  }

  private void perform(Map<String, Object> sequence) throws Exception {
    post(session + "/actions", Map.of("actions", List.of(sequence)));
  }

  private JsonElement post(String path, Map<String, Object> body) throws Exception {
    HttpRequest request =
        HttpRequest.newBuilder(URI.create("http://" + LOOPBACK + ":" + port + "/session" + path))
            .timeout(Patience.LIMIT)
            .POST(HttpRequest.BodyPublishers.ofString(new Gson().toJson(body)))
            .build();
    HttpResponse<String> reply = client.send(request, HttpResponse.BodyHandlers.ofString());
    if (reply.statusCode() != 200) {
      throw new IOException("WebKit answered " + body + " with " + reply.body());
    }
    return JsonParser.parseString(reply.body()).getAsJsonObject().get("value");
  }

  private boolean isListening() {
    try (Socket probe = new Socket(InetAddress.getLoopbackAddress(), port)) {
      return probe.isConnected();
    } catch (IOException notYet) {
      return false;
    }
  }

  private static int freePort() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }
}
