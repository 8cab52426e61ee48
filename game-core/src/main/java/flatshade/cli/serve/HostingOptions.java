package flatshade.cli.serve;

import flatshade.engine.BadInput;
import flatshade.net.room.Rooms;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options of {@code serve} that open it to others. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class HostingOptions {
  private static final Rooms.Options USUAL = Rooms.Options.SERVER;
  private static final int LARGEST_LIMIT = 100_000;
  private static final String SITE = "https?://[A-Za-z0-9.:\\[\\]_-]{1,200}";

  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Option(
      names = "--bind",
      paramLabel = "ADDRESS",
      description = "Listen on this address of this computer, or on all with 0.0.0.0.")
  private @Nullable String bind;

  @Option(
      names = "--url",
      paramLabel = "URL",
      description = "The address that links to rooms name. Default: the one that is listened on.")
  private String url = "";

  @Option(
      names = "--origin",
      paramLabel = "URL",
      description = "Give rooms to pages of another site too, or of any with *. May be repeated.")
  private List<String> origins = new ArrayList<>();

  @Option(
      names = "--proxy",
      paramLabel = "ADDRESS",
      description = "Believe X-Forwarded-For from this address. May be repeated.")
  private List<String> proxies = new ArrayList<>();

  @Option(
      names = "--name",
      paramLabel = "NAME",
      description = "Begin each room's id with this, for a proxy to route by.")
  private String name = "";

  @Option(names = "--max-rooms", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  private int rooms = USUAL.mostRooms();

  @Option(
      names = "--max-connections",
      paramLabel = "N",
      description = "For one address. Default: ${DEFAULT-VALUE}.")
  private int connections = USUAL.connectionsPerAddress();

  @Option(
      names = "--max-new-rooms",
      paramLabel = "N",
      description = "For one address in a minute. Default: ${DEFAULT-VALUE}.")
  private int newRooms = USUAL.roomsPerMinute();

  Hosting read() throws SocketException {
    insist(name.matches("[a-z0-9]{0,16}"), "--name must be up to 16 small letters and digits.");
    insist(
        url.isEmpty() || url.matches(SITE + "(/[!-~&&[^?#]]{0,200})?"),
        "--url must be the site's address, such as https://games.example/.");
    for (int limit : List.of(rooms, connections, newRooms)) {
      insist(limit >= 1 && limit <= LARGEST_LIMIT, "Each --max must be from 1 to 100000.");
    }
    return new Hosting(
        bind == null ? Hosting.LOCAL.bind() : own(address("--bind", bind)),
        0,
        origins.stream().map(this::origin).toList(),
        proxies.stream().map(proxy -> address("--proxy", proxy)).toList(),
        USUAL
            .at(name, url.isEmpty() || url.endsWith("/") ? url : url + "/")
            .limited(rooms, connections, newRooms));
  }

  private String origin(String site) {
    String origin = site.replaceFirst("/$", "");
    insist(
        origin.equals("*") || origin.matches(SITE),
        "--origin must be a site with no path, such as https://games.example, or *.");
    return origin;
  }

  private InetAddress address(String option, String text) {
    insist(!text.isBlank(), option + " needs an address.");
    try {
      return InetAddress.getByName(text);
    } catch (UnknownHostException unknown) {
      throw new BadInput(option + " needs an address, and \"" + text + "\" is not one.");
    }
  }

  private static InetAddress own(InetAddress address) throws SocketException {
    boolean anywhere = address.isAnyLocalAddress() || address.isLoopbackAddress();
    if (!anywhere && NetworkInterface.getByInetAddress(address) == null) {
      throw new BadInput(
          address.getHostAddress()
              + " is not an address of this computer. --bind 0.0.0.0 listens on all that are.");
    }
    return address;
  }

  private void insist(boolean holds, String otherwise) {
    if (!holds) {
      throw new ParameterException(command.commandLine(), otherwise);
    }
  }
}
