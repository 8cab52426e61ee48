package flatshade.e2e.browsers;

import flatshade.e2e.support.Errands;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;

/** Carries one connection from a loopback port to the same port inside a network namespace. */
final class Tunnel {
  private static final String RELAY = "exec 3<>/dev/tcp/127.0.0.1/$0; cat <&3 & exec cat >&3";

  private final ServerSocket door = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());

  /** It ends when that connection does. */
  Tunnel(List<String> entrance) throws IOException {
    List<String> command = new ArrayList<>(entrance);
    command.addAll(List.of("bash", "-c", RELAY, Integer.toString(port())));
    Errands.inBackground(
        () -> {
          try (door;
              Socket caller = door.accept()) {
            Process relay = new ProcessBuilder(command).start();
            Errands.inBackground(() -> pass(caller.getInputStream(), relay.getOutputStream()));
            pass(relay.getInputStream(), caller.getOutputStream());
            relay.destroy();
          }
        });
  }

  int port() {
    return door.getLocalPort();
  }

  private static void pass(InputStream from, OutputStream to) throws IOException {
    byte[] buffer = new byte[1 << 14];
    for (int count; (count = from.read(buffer)) > 0; ) {
      to.write(buffer, 0, count);
      to.flush();
    }
  }
}
