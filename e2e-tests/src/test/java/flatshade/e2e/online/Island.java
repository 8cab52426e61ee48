package flatshade.e2e.online;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import flatshade.e2e.browsers.Desktop;
import flatshade.e2e.browsers.Firefox;
import flatshade.e2e.support.Site;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * A small internet with no way out: a static host for the site, and if wanted a STUN and TURN
 * server, and homes that are each behind a router.
 */
final class Island implements BeforeEachCallback, AfterEachCallback {
  private static final String ADDRESS = "10.77.0.1";

  static final String STUN = "&stun=stun:" + ADDRESS;
  static final String TURN = "&turn=turn:" + ADDRESS + "&turn-user=crate&turn-password=stack";

  /** Neither kind lets in anything but answers. */
  enum Router {
    /** Gives each socket one public port, which STUN can find out. */
    ORDINARY(""),
    /** Gives it another for each address that it calls, as mobile networks may. */
    STRICT("fully-random");

    private final String translation;

    Router(String translation) {
      this.translation = translation;
    }
  }

  /**
   * A browser offers direct connections only on an interface that has a default route. Chromium
   * drops what it is loading when the network changes, so no IPv6 address may arrive a second
   * later, and the link is up before anything starts.
   */
  private static final String CONNECT =
      """
      ip link set %1$s addrgenmode none 2>/dev/null || true
      ip address add %2$s/24 dev %1$s
      ip link set %1$s up
      ip route add default %3$s
      for try in $(seq 50); do ip link show %1$s | grep -q 'state UP' && break || sleep 0.1; done
      """;

  private static final String ROUTER =
      """
      nft -f - <<END
      table ip router {
        chain outward { type nat hook postrouting priority 100; oifname uplink snat to %s %s; }
        chain inward { type filter hook prerouting priority 0; iifname uplink ct state new drop; }
      }
      END
      """;

  private final List<Namespace> homes = new ArrayList<>();
  private Namespace internet;
  private String site;

  /** Runs inside, and serves the site until the test's end of its input closes. */
  public static void main(String[] arguments) throws IOException {
    try (Site inside = new Site(InetAddress.getByName(ADDRESS))) {
      inside.add("empty.html", "<!doctype html>").add("endless.world", Yards.ENDLESS);
      System.out.println(inside.url(""));
      System.in.readAllBytes();
    }
  }

  @Override
  public void beforeEach(ExtensionContext test) throws IOException {
    internet = Namespace.make();
    internet.lay(
        """
        ip link add name near type veth peer name far
        ip link set far addrgenmode none 2>/dev/null || true
        ip link set far up
        """
            + CONNECT.formatted("near", ADDRESS, "dev near"));
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    site =
        internet
            .start(
                java,
                "-XX:TieredStopAtLevel=1",
                "-Dflatshade.site=" + Site.FOLDER,
                Island.class.getName())
            .inputReader(UTF_8)
            .readLine();
    assertThat(site).startsWith("http://");
  }

  @Override
  public void afterEach(ExtensionContext test) {
    homes.forEach(Namespace::close);
    if (internet != null) {
      internet.close();
    }
  }

  String url(String path) {
    return site + path;
  }

  /** The way into the site's own network, where no router comes between two browsers. */
  List<String> entrance() {
    return internet.entrance();
  }

  /** Builds a home, and gives the way into it. */
  List<String> home(Router router) throws IOException {
    Namespace.require("nft");
    Namespace home = internet.neighbour();
    homes.add(home);
    int number = homes.size();
    internet.lay(
        """
        echo 1 > /proc/sys/net/ipv4/ip_forward
        ip link add name home%1$d type veth peer name uplink netns %2$d
        ip address add 192.168.%1$d.1/24 dev home%1$d
        ip link set home%1$d up
        ip route add 10.77.%1$d.2 via 192.168.%1$d.2
        """
            .formatted(number, home.id()));
    home.lay(
        CONNECT.formatted("uplink", "192.168." + number + ".2", "via 192.168." + number + ".1")
            + ROUTER.formatted("10.77." + number + ".2", router.translation));
    return home.entrance();
  }

  /** Its proxy is a port of the island's on which nothing listens. */
  Desktop desktop() throws IOException {
    return new Desktop("127.0.0.1:9");
  }

  Player firefox(Desktop desktop, List<String> entrance) throws Exception {
    return new Player(desktop.launch(on -> new Firefox(on, entrance), url("empty.html")));
  }

  /** Drops all UDP from one home to another, or lets it through again. */
  void blockUdp(boolean blocked) throws IOException {
    internet.lay(
        blocked
            ? "nft 'table ip block { chain between { type filter hook forward priority 0; meta l4proto udp drop; }; }'"
            : "nft delete table ip block");
  }

  /** Starts coturn, which {@link #STUN} and {@link #TURN} name. Skips the test if there is none. */
  Process startCoturn() throws IOException {
    Namespace.require("turnserver");
    Path folder =
        Files.createTempDirectory(Files.createDirectories(Path.of("target")), "coturn")
            .toAbsolutePath();
    Process coturn =
        internet.start(
            "turnserver",
            "-n",
            "--no-cli",
            "--no-tls",
            "--no-dtls",
            "--no-stdout-log",
            "--relay-threads=1",
            "--listening-ip=" + ADDRESS,
            "--relay-ip=" + ADDRESS,
            "--lt-cred-mech",
            "--realm=island",
            "--user=crate:stack",
            "--db=" + folder.resolve("users"),
            "--pidfile=" + folder.resolve("pid"),
            "--log-file=" + folder.resolve("log"));
    internet.lay(
        "for try in $(seq 600); do ss -lun | grep -q :3478 && exit; sleep 0.1; done; false");
    return coturn;
  }
}
