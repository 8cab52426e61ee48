package flatshade.e2e.browsers;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** Firefox ESR, through WebDriver BiDi, which it speaks with no driver in between. */
public final class Firefox implements Tab {
  /**
   * It has no errands of its own, and any that is missed here ends at the desktop's proxy. The one
   * address that it may call, besides loopback, is the site's inside a namespace.
   */
  private static final String PREFERENCES =
      """
      user_pref("network.proxy.type", 1);
      user_pref("network.proxy.http", "%1$s");
      user_pref("network.proxy.http_port", %2$s);
      user_pref("network.proxy.ssl", "%1$s");
      user_pref("network.proxy.ssl_port", %2$s);
      user_pref("network.proxy.no_proxies_on", "10.77.0.1");
      user_pref("network.proxy.allow_bypass", false);
      user_pref("network.proxy.failover_direct", false);
      user_pref("network.dns.disabled", true);
      user_pref("network.trr.mode", 5);
      user_pref("network.captive-portal-service.enabled", false);
      user_pref("network.connectivity-service.enabled", false);
      user_pref("app.normandy.enabled", false);
      user_pref("app.update.disabledForTesting", true);
      user_pref("extensions.update.enabled", false);
      user_pref("media.gmp-manager.updateEnabled", false);
      user_pref("datareporting.policy.dataSubmissionEnabled", false);
      user_pref("datareporting.healthreport.uploadEnabled", false);
      user_pref("datareporting.usage.uploadEnabled", false);
      """;

  private final BlockingQueue<String> replies = new LinkedBlockingQueue<>();
  private final WebSocket socket;
  private final String context;
  private int sent;

  public Firefox(Desktop desktop) throws Exception {
    this(desktop, List.of());
  }

  /** Starts it with any words before its command, which are the way into a network namespace. */
  public Firefox(Desktop desktop, List<String> entrance) throws Exception {
    Path profile = Files.createDirectory(desktop.home().resolve("profile"));
    Files.writeString(
        profile.resolve("user.js"), PREFERENCES.formatted((Object[]) desktop.proxy().split(":")));
    List<String> command = new ArrayList<>(entrance);
    command.addAll(
        List.of(
            "firefox-esr",
            "--headless",
            "--window-size=500,400",
            "--no-remote",
            "--profile",
            profile.toString(),
            "--remote-debugging-port=" + (entrance.isEmpty() ? 0 : new Tunnel(entrance).port())));
    desktop.start(command.toArray(String[]::new));
    URI address = URI.create(desktop.awaitOutput("listening on (ws://\\S+)\n") + "/session");
    socket =
        HttpClient.newHttpClient()
            .newWebSocketBuilder()
            .connectTimeout(Patience.LIMIT)
            .buildAsync(address, new Inbox())
            .get();
    send("session.new", Map.of("capabilities", Map.of()));
    context = send("browsingContext.create", Map.of("type", "tab")).get("context").getAsString();
  }

  @Override
  public void open(String url) throws Exception {
    send("browsingContext.navigate", Map.of("context", context, "url", url, "wait", "complete"));
  }

  @Override
  public String evaluate(String expression) throws Exception {
    Map<String, String> target = Map.of("context", context);
    JsonObject outcome =
        send(
            "script.evaluate",
            Map.of("expression", expression, "target", target, "awaitPromise", false));
    if (!outcome.has("result")) {
      throw new IOException(expression + " threw " + outcome);
    }
    return outcome.getAsJsonObject("result").get("value").getAsString();
  }

  @Override
  public void key(String character, boolean down) throws Exception {
    perform(Tab.keySequence(character, down));
  }

  private void perform(Map<String, Object> sequence) throws Exception {
    send("input.performActions", Map.of("context", context, "actions", List.of(sequence)));
  }

  /** No events are subscribed to, so the next message is the reply. */
  private JsonObject send(String method, Map<String, Object> parameters) throws Exception {
    String command =
        new Gson().toJson(Map.of("id", ++sent, "method", method, "params", parameters));
    socket.sendText(command, true).get();
    String text = replies.poll(Patience.LIMIT.toSeconds(), TimeUnit.SECONDS);
    JsonObject reply = JsonParser.parseString(text == null ? "{}" : text).getAsJsonObject();
    if (!reply.has("result")) {
      throw new IOException("Firefox answered " + command + " with " + reply);
    }
    return reply.getAsJsonObject("result");
  }

  private final class Inbox implements WebSocket.Listener {
    private final StringBuilder message = new StringBuilder();

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
      message.append(part);
      if (last) {
        replies.add(message.toString());
        message.setLength(0);
      }
      return WebSocket.Listener.super.onText(from, part, last);
    }
  }
}
