package flatshade.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import flatshade.net.Dialer;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.ConnectException;
import java.net.Socket;
import java.net.http.HttpClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Where {@code serve} listens, in a network namespace of the test's own that has no way out. */
class BindTest {
  private static final String BRIDGE = "10.77.1.1";
  private static final String NETWORK = "10.77.2.1";
  private static final String READY = "The namespace is ready";

  /** A container's bridge and a link-local address both come before the one that friends reach. */
  private static final String WIRING =
      """
      ip link set lo up && ip link add name docker0 type veth peer name docker1 &&
      ip link add name near type veth peer name far &&
      ip address add %s/24 dev docker0 && ip address add 169.254.7.7/16 dev far &&
      ip address add %s/24 dev near &&
      for end in docker0 docker1 near far; do ip link set $end up; done &&
      for try in $(seq 50); do
        [ "$(ip link show | grep -c 'state UP')" = 4 ] && break || sleep 0.1
      done && echo %s && exec "$@"
      """
          .formatted(BRIDGE, NETWORK, READY);

  @Test
  void onlyWhatIsBoundAnswersAndLinksNameWhatOthersCanReach(@TempDir Path site) throws Exception {
    Files.writeString(site.resolve("index.html"), "home");

    List<String> said = inNamespace(site, "", NETWORK, "0.0.0.0");

    assertThat(said)
        .containsExactly(
            "[127.0.0.1] answer; printed []; links name []",
            "[10.77.2.1] answer; printed [http://10.77.2.1:8700/]; links name [http://10.77.2.1:8700/]",
            "[127.0.0.1, 10.77.1.1, 10.77.2.1] answer; printed [http://10.77.2.1:8701/];"
                + " links name [http://10.77.2.1:8701/]");
  }

  private static List<String> inNamespace(Path site, String... binds) {
    List<String> call = new ArrayList<>(List.of("unshare", "--map-root-user", "--net"));
    call.addAll(List.of("sh", "-c", WIRING, "sh"));
    call.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    call.addAll(List.of("-XX:TieredStopAtLevel=1", BindTest.class.getName(), site.toString()));
    call.addAll(List.of(binds));
    ProcessBuilder builder = new ProcessBuilder(call).redirectErrorStream(true);
    builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
    builder.environment().merge("PATH", ":/usr/sbin:/sbin", String::concat);
    try {
      List<String> said = builder.start().inputReader(UTF_8).lines().toList();
      assumeTrue(said.contains(READY), "No network namespace can be made here: " + said);
      return said.stream().filter(line -> !line.matches(READY + "|Picked up .*")).toList();
    } catch (IOException e) {
      return abort("This system has no unshare");
    }
  }

  /** Runs inside: serves a site on each address in turn, and prints what comes of it. */
  public static void main(String[] arguments) {
    try (Sockets pages = new Sockets(HttpClient.newHttpClient())) {
      for (int i = 1; i < arguments.length; i++) {
        System.out.println(serve(pages, arguments[0], arguments[i], 8698 + i));
      }
    } catch (Exception | AssertionError fault) {
      System.out.println(fault);
    }
    System.exit(0);
  }

  private static String serve(Sockets pages, String site, String bind, int port) throws Exception {
    List<String> call = new ArrayList<>(List.of("serve", site, "--port", "" + port));
    call.addAll(bind.isEmpty() ? List.of() : List.of("--bind", bind));
    StringWriter out = new StringWriter();
    PrintWriter printed = new PrintWriter(out);
    new Thread(() -> Main.run(call.toArray(String[]::new), printed, printed)).start();
    pages.await(() -> out.toString().contains("Flatshade is at"));

    List<String> answering = new ArrayList<>();
    for (String address : List.of("127.0.0.1", BRIDGE, NETWORK)) {
      try {
        new Socket(address, port).close();
        answering.add(address);
      } catch (ConnectException refused) {
        // Nothing listens there.
      }
    }
    String url = "http://" + answering.get(0) + ":" + port + "/";
    String linked = pages.open(url, Dialer.NEW_ROOM).client.site();
    pages.await(() -> linked.isEmpty() || out.toString().contains("Links to rooms name"));
    String named = out.toString().replaceFirst("(?s).*Links to rooms name|.*", "").trim();
    return "%s answer; printed [%s]; links name [%s]".formatted(answering, named, linked);
  }
}
