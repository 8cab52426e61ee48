package flatshade.e2e.online;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A network namespace. It lasts until it is closed, and so does all that it has started. */
final class Namespace implements AutoCloseable {
  private static final String PATH = System.getenv("PATH") + ":/usr/sbin:/sbin";

  private final List<Process> programs = new ArrayList<>();
  private final long keeper;

  /** Takes the command that makes one. Skips the test where that cannot be done. */
  private Namespace(List<String> unshare) throws IOException {
    require("unshare", "nsenter", "ip");
    Process process = launch(unshare, "sh", "-c", "ip link set lo up && echo made && exec cat");
    keeper = process.pid();
    String said = process.inputReader(UTF_8).readLine();
    assumeTrue("made".equals(said), "No network namespace can be made here: " + said);
  }

  static Namespace make() throws IOException {
    return new Namespace(List.of("unshare", "--map-root-user", "--net"));
  }

  /** Another, into which this one may put an interface. */
  Namespace neighbour() throws IOException {
    return new Namespace(
        Stream.concat(entrance().stream(), Stream.of("unshare", "--net")).toList());
  }

  /** Skips the test unless each program is installed. */
  static void require(String... names) {
    for (String name : names) {
      assumeTrue(
          Stream.of(PATH.split(File.pathSeparator))
              .anyMatch(folder -> Files.isExecutable(Path.of(folder, name))),
          name + " is not installed");
    }
  }

  /** What {@code ip} knows it by. */
  long id() {
    return keeper;
  }

  /** What to put before a command for it to run inside. */
  List<String> entrance() {
    return List.of(
        "nsenter", "--target", Long.toString(keeper), "--user", "--net", "--preserve-credentials");
  }

  Process start(String... command) throws IOException {
    return launch(entrance(), command);
  }

  /** Runs a shell script that lays the network. Skips the test if this kernel cannot. */
  void lay(String script) throws IOException {
    Process shell = start("sh", "-ec", script);
    String said = new String(shell.getInputStream().readAllBytes(), UTF_8);
    assumeTrue(shell.onExit().join().exitValue() == 0, "This network cannot be laid here: " + said);
  }

  @Override
  public void close() {
    programs.forEach(Process::destroyForcibly);
  }

  private Process launch(List<String> before, String... command) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(Stream.concat(before.stream(), Stream.of(command)).toList());
    builder.environment().put("PATH", PATH);
    builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
    Process process = builder.redirectErrorStream(true).start();
    programs.add(process);
    return process;
  }
}
