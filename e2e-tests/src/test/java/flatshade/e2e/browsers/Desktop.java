package flatshade.e2e.browsers;

import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An X server with no screen, an empty home folder, and the programs that run on them. */
public final class Desktop implements AutoCloseable {
  private final Path home;
  private final String proxy;
  private final List<Process> programs = new ArrayList<>();
  private String display = "";

  /** Whatever a program asks of the internet goes to the proxy, a {@code host:port}. */
  public Desktop(String proxy) throws IOException {
    Path build = Files.createDirectories(Path.of("target").toAbsolutePath());
    home = Files.createTempDirectory(build, "desktop");
    this.proxy = proxy;
  }

  Path home() {
    return home;
  }

  String proxy() {
    return proxy;
  }

  void switchOn() throws Exception {
    start("Xvfb", "-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten", "tcp");
    display = ":" + awaitOutput("(?m)^(\\d+)\n");
  }

  /** Skips the test if the program is not installed. */
  void start(String... command) {
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.redirectOutput(ProcessBuilder.Redirect.appendTo(log().toFile()));
    Map<String, String> environment = builder.environment();
    environment.keySet().retainAll(List.of("PATH"));
    environment.put("HOME", home.toString());
    environment.put("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    environment.put("DISPLAY", display);
    environment.put("http_proxy", "http://" + proxy);
    environment.put("https_proxy", "http://" + proxy);
    environment.put("no_proxy", "127.0.0.1");
    environment.put("LIBGL_ALWAYS_SOFTWARE", "1");
    environment.put("NO_AT_BRIDGE", "1");
    environment.put("MOZ_CRASHREPORTER_DISABLE", "1");
    try {
      programs.add(0, builder.start());
    } catch (IOException e) {
      abort(command[0] + " is not installed");
    }
  }

  /** Waits for the program started last to print a pattern, and returns its first group. */
  String awaitOutput(String pattern) throws Exception {
    Pattern wanted = Pattern.compile(pattern);
    Patience.until(() -> wanted.matcher(output()).find() || !programs.get(0).isAlive());
    Matcher found = wanted.matcher(output());
    if (!found.find()) {
      throw new IOException("It never printed " + pattern);
    }
    return found.group(1);
  }

  /** All that the programs have printed. */
  String output() throws IOException {
    return new String(Files.readAllBytes(log()), StandardCharsets.UTF_8);
  }

  @Override
  public void close() {
    for (Process program : programs) {
      List<ProcessHandle> children = program.descendants().toList();
      // Asked first, the X server removes its lock and socket.
      program.destroy();
      program.onExit().completeOnTimeout(program, 5, TimeUnit.SECONDS).join();
      Stream.concat(Stream.of(program.toHandle()), children.stream())
          .forEach(ProcessHandle::destroyForcibly);
    }
  }

  private Path log() {
    return home.resolve("output.txt");
  }

  /** Starts a browser on a desktop. */
  public interface Launcher {
    Tab launch(Desktop desktop) throws Exception;
  }

  /** Skips the test if the browser cannot open an empty page with WebGL2. */
  public Tab launch(Launcher browser, String emptyPage) throws Exception {
    try {
      switchOn();
      Tab tab = browser.launch(this);
      tab.open(emptyPage);
      String draws = tab.evaluate("'' + !!document.createElement('canvas').getContext('webgl2')");
      assumeTrue(draws.equals("true"), "This browser has no WebGL2 here:\n" + output());
      return tab;
    } catch (IOException | ExecutionException e) {
      return abort("This browser does not start here: " + e + "\n" + output());
    }
  }
}
