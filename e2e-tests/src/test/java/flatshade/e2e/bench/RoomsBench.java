package flatshade.e2e.bench;

import flatshade.net.Dialer;
import flatshade.net.Limits;
import flatshade.net.Route;
import flatshade.net.client.Client;
import flatshade.net.room.Counts;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A hundred full rooms on one core, and then a thousand that want to be. It takes 140 s. */
final class RoomsBench {
  private static final int ROOMS = 100;
  private static final int OVERLOAD = 10;
  private static final int WARM_SECONDS = 30;
  private static final int MEASURED_SECONDS = 45;
  private static final int OVERLOAD_MATCHES = 3;
  private static final int OVERLOAD_MATCH_SECONDS = 20;
  private static final int MOST_SECONDS_TO_WAIT = 30;

  private final RoomServer server;
  private final Crowd crowd;
  private final List<Crowd.Player> asking = new ArrayList<>();
  private final List<Crowd.Player> hosts = new ArrayList<>();
  private final List<Crowd.Player> players = new ArrayList<>();
  private final Map<String, Integer> refusals = new TreeMap<>();

  private RoomsBench(RoomServer server, Crowd crowd) {
    this.server = server;
    this.crowd = crowd;
  }

  static void run() {
    try (RoomServer server = new RoomServer();
        Crowd crowd = new Crowd(server.socket())) {
      Bench.print(
          "server",
          server.cores.divided ? "alone on core 0" : "not pinned: it needs taskset and two cores");
      RoomsBench bench = new RoomsBench(server, crowd);
      bench.steady();
      bench.overloaded();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void steady() throws IOException {
    for (double end = in(MOST_SECONDS_TO_WAIT); hosts.size() < ROOMS && Crowd.millis() < end; ) {
      step(Math.min(Math.max(0, 2 - asking.size()), ROOMS - hosts.size() - asking.size()));
    }
    crowd.run(WARM_SECONDS * 1000);
    Map<String, Double> before = server.read();
    crowd.run(MEASURED_SECONDS * 1000);
    Map<String, Double> change = since(before);
    report(change);
    traffic("up", change, "received", Route.HEADERS_UP);
    traffic("down", change, "sent", Route.HEADERS_DOWN);
  }

  /** In every match, as many hosts ask for a room as would make ten times the rooms. */
  private void overloaded() throws IOException {
    System.out.println("  with " + OVERLOAD * ROOMS + " rooms wanted");
    Map<String, Double> before = server.read();
    List<String> heap = new ArrayList<>();
    for (int match = 0; match < OVERLOAD_MATCHES; match++) {
      hosts.forEach(host -> host.client.start(0));
      askForRooms(OVERLOAD * ROOMS - hosts.size());
      heap.add(liveHeap());
    }
    report(since(before));
    Bench.print("hosts refused", refusals.toString());
    Bench.print("live heap at the end of each match", String.join(", ", heap) + " MB");
  }

  /** Spreads so many hosts over a match. On a machine too slow for that, fewer get to ask. */
  private void askForRooms(int wanted) throws IOException {
    int most = wanted / OVERLOAD_MATCH_SECONDS;
    double end = in(OVERLOAD_MATCH_SECONDS);
    for (int asked = 0; Crowd.millis() < end; ) {
      double left = (end - Crowd.millis()) / 1000 / OVERLOAD_MATCH_SECONDS;
      int due = Math.min(most, (int) Math.ceil(wanted * (1 - left)) - asked);
      asked += due;
      step(due);
    }
  }

  private String liveHeap() throws IOException {
    Process collection = server.collect();
    for (double end = in(MOST_SECONDS_TO_WAIT); collection.isAlive() && Crowd.millis() < end; ) {
      step(0);
    }
    if (collection.isAlive()) {
      collection.destroy();
      return "unknown";
    }
    return "%.1f".formatted(server.liveBytes() / 1e6);
  }

  private static double in(int seconds) {
    return Crowd.millis() + 1000 * seconds;
  }

  /** A tenth of a second, in which so many ask for a room, and those who have one fill it. */
  private void step(int newHosts) throws IOException {
    for (int i = 0; i < newHosts; i++) {
      asking.add(crowd.join(Dialer.NEW_ROOM));
    }
    crowd.run(100);
    asking.removeIf(this::answered);
  }

  private boolean answered(Crowd.Player host) {
    Client client = host.client;
    if (client.failure() != null) {
      refusals.merge(client.failure().id(), 1, Integer::sum);
    } else if (client.me() != null) {
      hosts.add(host);
      players.add(host);
      client.start(0);
      for (int seat = 1; seat < Limits.SEATS; seat++) {
        players.add(crowd.join(client.roomId()));
      }
    }
    return client.failure() != null || client.me() != null;
  }

  private Map<String, Double> since(Map<String, Double> before) throws IOException {
    Map<String, Double> change = server.read();
    change.replaceAll((name, now) -> now - before.getOrDefault(name, 0.0));
    return change;
  }

  private void report(Map<String, Double> change) {
    long connected =
        players.stream().filter(each -> each.client.status() == Client.Status.CONNECTED).count();
    double ticks = change.get("tick_lateness_seconds_count");
    Bench.print(
        "rooms; players connected",
        "%d; %d of %d".formatted(hosts.size(), connected, players.size()));
    Bench.print(
        "ticks a second, in each room",
        "%.1f".formatted(ticks / change.get("seconds") / hosts.size()));
    Bench.print("ticks under 5 ms late", "%.2f%%".formatted(100 * within(change, 5) / ticks));
    for (double percent : List.of(50.0, 99.0, 99.9)) {
      Bench.print(
          "lateness of " + percent + "% of ticks",
          Counts.LATE_MILLIS.stream()
              .filter(millis -> within(change, millis) >= ticks * percent / 100)
              .findFirst()
              .map(millis -> "under " + millis + " ms")
              .orElse("over 250 ms"));
    }
    Bench.print(
        "share of its core",
        "%.0f%%".formatted(100 * change.get("cpu_seconds") / change.get("seconds")));
    Bench.print("desyncs", "%.0f".formatted(change.get("desyncs_total")));
  }

  private static double within(Map<String, Double> change, int millis) {
    return change.get("tick_lateness_seconds_bucket{le=\"" + millis / 1000.0 + "\"}");
  }

  private void traffic(String way, Map<String, Double> change, String counter, int headers) {
    double playerSeconds = players.size() * change.get("seconds");
    double bytes = change.get(counter + "_bytes_total") / playerSeconds;
    double messages = change.get(counter + "_messages_total") / playerSeconds;
    Bench.print(
        "a player's traffic, " + way,
        "%.0f B/s in %.0f messages; %.0f B/s with headers, at a packet each"
            .formatted(bytes, messages, bytes + messages * headers));
  }
}
