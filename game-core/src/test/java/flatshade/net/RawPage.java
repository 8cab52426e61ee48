package flatshade.net;

import flatshade.net.wire.Down;
import flatshade.net.wire.Up;
import java.util.ArrayList;
import java.util.List;

/** A page that says whatever a test likes, and keeps what it is told. */
public final class RawPage implements Link.Listener {
  public final List<Down> heard = new ArrayList<>();
  public final Link link;
  public boolean answersPings = true;
  public boolean closed;

  private final Network network;

  public RawPage(Network network, Route route, String room) {
    this.network = network;
    link = route.dial(room, this);
    network.run(50);
  }

  /** One that has said a proper hello. */
  public static RawPage in(Network network, String room, int seats) {
    RawPage page = new RawPage(network, network.route(), room);
    return page.say(new Up.Hello(network.visitor("raw", seats), new Up.Attempt(1, 1), false, 0, 0));
  }

  /** Sends, and waits for any answer. */
  public RawPage say(Up message) {
    return say(message.encode());
  }

  public RawPage say(byte[] message) {
    link.send(message);
    network.run(50);
    return this;
  }

  public <T extends Down> List<T> all(Class<T> kind) {
    return heard.stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  public List<Failure> refusals() {
    return all(Down.Refusal.class).stream().map(Down.Refusal::failure).toList();
  }

  /** How many ticks the room had closed when it last said. */
  public int tick() {
    return all(Down.Ticks.class).stream().mapToInt(Down.Ticks::closed).max().orElse(0);
  }

  @Override
  public void received(byte[] message) {
    Down decoded = Down.decode(message);
    heard.add(decoded);
    if (answersPings && decoded instanceof Down.Ping ping) {
      link.send(new Up.Ask(Up.Verb.PONG, ping.number()).encode());
    }
  }

  @Override
  public void closed() {
    closed = true;
  }
}
