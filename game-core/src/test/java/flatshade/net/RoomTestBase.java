package flatshade.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;

/** What the tests of rooms start from. */
abstract class RoomTestBase {
  Network net = new Network();
  Page<Beads, Beads.Event> host;
  Page<Beads, Beads.Event> guest;

  /** A host in seat 0 and a guest in seat 1, in the lobby. */
  void meet(Route hosts, Route guests) {
    host = net.host(hosts);
    guest = net.join(host, guests, 1);
    net.run(500);
  }

  /** The same, two seconds into a round with no end. */
  void play(Route hosts, Route guests) {
    meet(hosts, guests);
    host.client.start(1);
    net.run(3_500);
  }

  void play() {
    play(net.route(), net.route());
  }

  Page<Beads, Beads.Event> join(int seats) {
    return net.join(host, net.route(), seats);
  }

  /** The match as the room has ordered it. */
  Beads truth() {
    return host.play.confirmed();
  }

  static void assertInStep(Page<?, ?> one, Page<?, ?> other) {
    Map<Integer, String> shared = one.play.checks();
    shared.keySet().retainAll(other.play.checks().keySet());
    assertThat(shared).isNotEmpty();
    assertThat(other.play.checks()).containsAllEntriesOf(shared);
  }
}
