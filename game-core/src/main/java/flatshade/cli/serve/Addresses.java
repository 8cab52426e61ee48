package flatshade.cli.serve;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The addresses by which a server is reached. */
final class Addresses {
  /** Interfaces that lead to containers and virtual machines, and not to a friend. */
  private static final List<String> INWARD = List.of("docker", "br-", "veth", "virbr", "vmnet");

  private Addresses() {}

  static String url(InetAddress address, int port) {
    String host = address.getHostAddress().replaceFirst("%.*", "");
    return "http://"
        + (address instanceof Inet4Address ? host : "[" + host + "]")
        + ":"
        + port
        + "/";
  }

  /** What others should be given for an address that is listened on; none if it is loopback. */
  static Optional<InetAddress> forOthers(InetAddress bound) throws SocketException {
    if (!bound.isAnyLocalAddress()) {
      return Optional.of(bound).filter(address -> !address.isLoopbackAddress());
    }
    List<NetworkInterface> devices = Collections.list(NetworkInterface.getNetworkInterfaces());
    devices.sort(
        Comparator.comparing(Addresses::isInward).thenComparing(NetworkInterface::getIndex));
    List<InetAddress> found = new ArrayList<>();
    for (NetworkInterface device : devices) {
      if (device.isUp()) {
        found.addAll(Collections.list(device.getInetAddresses()));
      }
    }
    return found.stream()
        .filter(address -> !address.isLoopbackAddress() && !address.isLinkLocalAddress())
        .min(Comparator.comparing(address -> !(address instanceof Inet4Address)));
  }

  private static boolean isInward(NetworkInterface device) {
    return INWARD.stream().anyMatch(device.getName()::startsWith);
  }
}
