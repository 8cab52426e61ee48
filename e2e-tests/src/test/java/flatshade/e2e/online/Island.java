package flatshade.e2e.online;

import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import flatshade.e2e.support.Site;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;

/**
 * A network namespace with one address and no way out, and a static host for the site inside it. A
 * browser offers direct connections only on an interface that has a default route.
 */
final class Island implements AutoCloseable {
  /**
   * Chromium drops what it is loading when the network changes. So no IPv6 address may arrive a
   * second later, and the link is up before anything starts.
   */
  private static final String WIRING =
      """
      ip link set lo up && ip link add name near type veth peer name far &&
      for end in near far; do ip link set $end addrgenmode none 2>/dev/null || true; done &&
      ip address add 10.77.0.1/24 dev near && ip link set near up && ip link set far up &&
      ip route add default dev near &&
      for try in $(seq 50); do
        [ "$(ip link show | grep -c 'state UP')" = 2 ] && break || sleep 0.1
      done && exec "$@"
      """;

  private final Process keeper;
  private final String site;

  /** Skips the test where a namespace cannot be made. */
  Island() throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    ProcessBuilder builder =
        new ProcessBuilder(
            "unshare",
            "--map-root-user",
            "--net",
            "sh",
            "-c",
            WIRING,
            "sh",
            java,
            "-XX:TieredStopAtLevel=1",
            "-Dflatshade.site=" + Site.FOLDER,
            Island.class.getName());
    builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
    builder.environment().merge("PATH", ":/usr/sbin:/sbin", String::concat);
    keeper = startOrSkip(builder.redirectErrorStream(true));
    site = String.valueOf(keeper.inputReader(StandardCharsets.UTF_8).readLine());
    assumeTrue(site.startsWith("http://"), "No network namespace can be made here: " + site);
  }

  /** Runs inside, and serves the site until the test's end of its input closes. */
  public static void main(String[] arguments) throws IOException {
    try (Site inside = new Site()) {
      System.out.println(inside.url(""));
      System.in.readAllBytes();
    }
  }

  String url(String path) {
    return site + path;
  }

  /** What to put before a command for it to run inside. */
  List<String> entrance() {
    return List.of(
        "nsenter",
        "--target",
        Long.toString(keeper.pid()),
        "--user",
        "--net",
        "--preserve-credentials");
  }

  @Override
  public void close() {
    keeper.destroy();
  }

  private static Process startOrSkip(ProcessBuilder builder) {
    try {
      return builder.start();
    } catch (IOException e) {
      return abort("This system has no unshare");
    }
  }
}
