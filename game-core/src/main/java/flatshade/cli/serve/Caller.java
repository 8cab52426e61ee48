package flatshade.cli.serve;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.HexFormat;
import java.util.List;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;

/** Who is behind a request, as far as it can be believed. */
record Caller(Request request, Hosting hosting) {
  private static final List<String> OWN_NAMES = List.of("127.0.0.1", "localhost", "[::1]");
  private static final int NETWORK_BYTES = 8;

  /** What limits count against. One household has a whole IPv6 network, so that counts as one. */
  String address() {
    InetAddress address = hosting.proxies().contains(peer()) ? forwarded() : peer();
    return address instanceof Inet4Address
        ? address.getHostAddress()
        : HexFormat.of().formatHex(address.getAddress(), 0, NETWORK_BYTES);
  }

  /** Whether it is this computer's own user, and not a site whose name resolves to loopback. */
  boolean isLocal() {
    boolean here = peer().isLoopbackAddress() || peer().equals(hosting.bind());
    String asked = "http://" + host() + "/";
    boolean byOwnName = isOwnName(host()) || asked.equals(Addresses.url(peer(), hosting.port()));
    return here && byOwnName && !request.getHeaders().contains(HttpHeader.X_FORWARDED_FOR);
  }

  /** Every browser names the page's origin. Any other program could name what it liked. */
  boolean mayHaveRooms() {
    String origin = request.getHeaders().get(HttpHeader.ORIGIN);
    if (origin == null || hosting.origins().contains("*")) {
      return true;
    }
    String site = origin.replaceFirst("^https?://", "");
    return site.equalsIgnoreCase(host())
        || (isOwnName(site) && isLocal())
        || hosting.rooms().site().startsWith(origin + "/")
        || hosting.origins().stream().anyMatch(origin::equalsIgnoreCase);
  }

  private static boolean isOwnName(String host) {
    return OWN_NAMES.contains(host.replaceFirst(":\\d+$", ""));
  }

  private String host() {
    return String.valueOf(request.getHeaders().get(HttpHeader.HOST));
  }

  private InetAddress peer() {
    return ((InetSocketAddress) request.getConnectionMetaData().getRemoteSocketAddress())
        .getAddress();
  }

  /** The proxy adds the last entry; any before it are the caller's own claims. */
  private InetAddress forwarded() {
    List<String> entries = request.getHeaders().getCSV(HttpHeader.X_FORWARDED_FOR, false);
    String last = entries.isEmpty() ? "" : entries.get(entries.size() - 1);
    try {
      // In brackets it must be a number, so no name is ever looked up.
      return InetAddress.getByName(last.contains(":") ? "[" + last + "]" : "[::ffff:" + last + "]");
    } catch (UnknownHostException notAnAddress) {
      return peer();
    }
  }
}
