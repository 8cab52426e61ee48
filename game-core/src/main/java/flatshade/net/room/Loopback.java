package flatshade.net.room;

import flatshade.net.Dialer;
import flatshade.net.Link;
import java.util.ArrayDeque;
import java.util.Deque;

/** The way from a page to the rooms that it runs itself. Messages wait for {@link #update}. */
public final class Loopback implements Dialer {
  private static final String ADDRESS = "this page";

  private final Rooms rooms;
  private final Deque<Runnable> waiting = new ArrayDeque<>();

  public Loopback(Rooms rooms) {
    this.rooms = rooms;
  }

  @Override
  public Link dial(String room, Link.Listener page) {
    Link.Listener host = rooms.accept(new Towards(page), ADDRESS, room);
    waiting.add(page::opened);
    return new Towards(host);
  }

  /** Updates the rooms, and carries the messages before and after. */
  public void update() {
    carry();
    rooms.update();
    carry();
  }

  private void carry() {
    while (!waiting.isEmpty()) {
      waiting.removeFirst().run();
    }
  }

  private final class Towards implements Link {
    private final Link.Listener other;

    Towards(Link.Listener other) {
      this.other = other;
    }

    @Override
    public void send(byte[] message) {
      waiting.add(() -> other.received(message));
    }

    @Override
    public void close() {
      waiting.add(other::closed);
    }
  }
}
