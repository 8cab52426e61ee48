package flatshade.e2e.browsers;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import flatshade.e2e.support.Chromium;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/**
 * Chromium as a visitor has it, through its debugging pipe. Under Playwright no tab is ever hidden,
 * and no timer is ever slowed.
 */
public final class BareChromium implements AutoCloseable {
  /** The pipe is descriptors 3 and 4, which Java cannot open for a child. */
  private static final List<String> ON_THE_PIPE =
      List.of("sh", "-c", "exec \"$@\" 3<&0 4>&1 >/dev/null 2>&1", "sh");

  private static final List<String> FLAGS =
      List.of(
          "--headless",
          "--remote-debugging-pipe",
          "--no-sandbox",
          "--no-first-run",
          "--no-proxy-server",
          "--disable-features=WebRtcHideLocalIpsWithMdns");

  private final Process process;
  private final BlockingQueue<JsonObject> replies = new LinkedBlockingQueue<>();
  private int sent;

  /** Starts it, with any words before its command, such as the way into a network namespace. */
  public BareChromium(List<String> entrance) throws IOException {
    Optional<Path> program = Chromium.find();
    assumeTrue(program.isPresent(), "Only Playwright's own Chromium is installed");
    Path profile =
        Files.createTempDirectory(Files.createDirectories(Path.of("target")), "chromium");
    List<String> command = new ArrayList<>(entrance);
    command.addAll(ON_THE_PIPE);
    command.addAll(
        List.of(program.get().toString(), "--user-data-dir=" + profile.toAbsolutePath()));
    command.addAll(FLAGS);
    command.addAll(Chromium.FLAGS);
    process = new ProcessBuilder(command).start();
    Thread reader = new Thread(this::readReplies);
    reader.setDaemon(true);
    reader.start();
  }

  /** A window with a profile of its own, which runs a script before each of its pages. */
  public Window newWindow(String firstScript) throws Exception {
    String profile =
        send("", "Target.createBrowserContext", Map.of()).get("browserContextId").getAsString();
    String target =
        send(
                "",
                "Target.createTarget",
                Map.of(
                    "url",
                    "about:blank",
                    "browserContextId",
                    profile,
                    "newWindow",
                    true,
                    "width",
                    640,
                    "height",
                    400))
            .get("targetId")
            .getAsString();
    String session =
        send("", "Target.attachToTarget", Map.of("targetId", target, "flatten", true))
            .get("sessionId")
            .getAsString();
    send(session, "Page.enable", Map.of());
    send(session, "Page.addScriptToEvaluateOnNewDocument", Map.of("source", firstScript));
    return new Window(
        session,
        send("", "Browser.getWindowForTarget", Map.of("targetId", target))
            .get("windowId")
            .getAsInt());
  }

  /** One window, with one tab. */
  public final class Window implements Tab {
    private final String session;
    private final int id;

    private Window(String session, int id) {
      this.session = session;
      this.id = id;
    }

    @Override
    public void open(String url) throws Exception {
      send(session, "Page.navigate", Map.of("url", url));
    }

    @Override
    public String evaluate(String expression) throws Exception {
      JsonObject outcome =
          send(session, "Runtime.evaluate", Map.of("expression", expression, "awaitPromise", true));
      if (outcome.has("exceptionDetails")) {
        throw new IOException(expression + " threw " + outcome);
      }
      return outcome.getAsJsonObject("result").get("value").getAsString();
    }

    /** Takes a letter. */
    @Override
    public void key(String character, boolean down) throws Exception {
      send(
          session,
          "Input.dispatchKeyEvent",
          Map.of(
              "type",
              down ? "keyDown" : "keyUp",
              "key",
              character,
              "code",
              "Key" + character.toUpperCase(java.util.Locale.ROOT)));
    }

    /** Minimises the window, or brings it back. */
    public void hide(boolean hidden) throws Exception {
      send(
          "",
          "Browser.setWindowBounds",
          Map.of("windowId", id, "bounds", Map.of("windowState", hidden ? "minimized" : "normal")));
    }
  }

  @Override
  public void close() {
    List<ProcessHandle> children = process.descendants().toList();
    process.destroyForcibly();
    children.forEach(ProcessHandle::destroyForcibly);
  }

  private JsonObject send(String session, String method, Map<String, Object> parameters)
      throws Exception {
    Map<String, Object> command =
        new LinkedHashMap<>(Map.of("id", ++sent, "method", method, "params", parameters));
    if (!session.isEmpty()) {
      command.put("sessionId", session);
    }
    process
        .getOutputStream()
        .write((new Gson().toJson(command) + "\0").getBytes(StandardCharsets.UTF_8));
    process.getOutputStream().flush();
    JsonObject reply = replies.poll(Patience.LIMIT.toSeconds(), TimeUnit.SECONDS);
    if (reply == null || !reply.has("result")) {
      throw new IOException("Chromium answered " + command + " with " + reply);
    }
    return reply.getAsJsonObject("result");
  }

  /** Messages end in a zero byte. Those with no id are events, which nobody waits for. */
  private void readReplies() {
    ByteArrayOutputStream message = new ByteArrayOutputStream();
    try (InputStream in = process.getInputStream()) {
      for (int next; (next = in.read()) >= 0; ) {
        if (next != 0) {
          message.write(next);
          continue;
        }
        JsonObject parsed =
            JsonParser.parseString(message.toString(StandardCharsets.UTF_8)).getAsJsonObject();
        message.reset();
        if (parsed.has("id")) {
          replies.add(parsed);
        }
      }
    } catch (IOException closed) {
      // The browser has been ended.
    }
  }
}
