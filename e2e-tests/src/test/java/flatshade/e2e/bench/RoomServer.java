package flatshade.e2e.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import flatshade.cli.Main;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The jar's {@code serve} in a process of its own, on loopback and on one core. */
final class RoomServer implements AutoCloseable {
  private static final Path TOOLS = Path.of(System.getProperty("java.home"), "bin");

  final Cores cores = new Cores();

  private final Path site = Files.createTempDirectory("flatshade-rooms");
  private final Path home = Files.writeString(site.resolve("index.html"), "");
  private final Process process;
  private final URI address;

  RoomServer() throws IOException {
    List<String> call = new ArrayList<>(cores.launcher());
    call.addAll(List.of(TOOLS.resolve("java").toString(), "-Xmx256m"));
    call.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    call.addAll(List.of("serve", site.toString(), "--port", "0"));
    // Every page comes from one address here.
    call.addAll(List.of("--max-connections", "100000", "--max-new-rooms", "100000"));
    process = new ProcessBuilder(call).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    Runtime.getRuntime().addShutdownHook(new Thread(process::destroy));
    BufferedReader said = process.inputReader(UTF_8);
    address = URI.create(said.readLine().replaceAll(".*(http\\S+).*", "$1"));
  }

  InetSocketAddress socket() {
    return new InetSocketAddress(address.getHost(), address.getPort());
  }

  /** Its metrics without their prefix, and {@code cpu_seconds} and {@code seconds}. */
  Map<String, Double> read() throws IOException {
    Map<String, Double> values = new TreeMap<>();
    try (InputStream in = address.resolve("metrics").toURL().openStream()) {
      for (String line : new String(in.readAllBytes(), UTF_8).lines().toList()) {
        int gap = line.indexOf(' ');
        if (!line.startsWith("#")) {
          values.put(
              line.substring("flatshade_".length(), gap), Double.valueOf(line.substring(gap)));
        }
      }
    }
    values.put("cpu_seconds", process.info().totalCpuDuration().orElseThrow().toMillis() / 1e3);
    values.put("seconds", System.nanoTime() / 1e9);
    return values;
  }

  /** Starts a full collection. The process that this gives ends when it is done. */
  Process collect() throws IOException {
    return new ProcessBuilder(
            TOOLS.resolve("jcmd").toString(), "" + process.pid(), "GC.class_histogram")
        .redirectOutput(site.resolve("heap").toFile())
        .start();
  }

  /** What the last collection left. */
  double liveBytes() throws IOException {
    String histogram = Files.readString(site.resolve("heap")).trim();
    return Double.parseDouble(histogram.substring(histogram.lastIndexOf(' ')));
  }

  @Override
  public void close() throws IOException {
    process.destroy();
    cores.close();
    Files.deleteIfExists(site.resolve("heap"));
    Files.delete(home);
    Files.delete(site);
  }
}
