package flatshade.e2e.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import flatshade.engine.play.Game;
import flatshade.net.Beads;
import flatshade.net.Hands;
import flatshade.net.Limits;
import flatshade.net.Link;
import flatshade.net.Network;
import flatshade.net.Profile;
import flatshade.net.Round;
import flatshade.net.Version;
import flatshade.net.Visitor;
import flatshade.net.client.Adapter;
import flatshade.net.client.Client;
import flatshade.net.client.Play;
import flatshade.net.client.Viewer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Function;

/**
 * Thousands of real clients on one thread. The JDK's WebSocket costs more than the server does, so
 * this speaks just enough of the protocol: binary frames, whole, under a mask of zeros.
 */
final class Crowd implements AutoCloseable {
  /** A player at 60 frames a second, whose aim changes on every tick. */
  static final class Player {
    final Client client;
    final Viewer viewer;
    final Function<Round, Adapter<?, ?>> game;
    Round round;
    Play<?, ?> play;

    Player(Client client, Function<Round, Adapter<?, ?>> game, int seed) {
      this.client = client;
      this.game = game;
      viewer = Beads.steering(new Hands(seed));
    }

    void frame() {
      client.update();
      if (client.round() != null && !client.round().equals(round)) {
        round = client.round();
        play = client.play(game.apply(round));
      }
      if (play != null) {
        play.frame(viewer);
        forget(play.confirmed());
        forget(play.shown());
      }
    }

    private static void forget(Game game) {
      if (game instanceof Beads beads) {
        beads.history.clear();
      }
    }
  }

  private static final int BINARY = 0x82;
  private static final int MASKED = 0x80;
  private static final int TWO_BYTE_LENGTH = 126;

  private final InetSocketAddress server;
  private final Selector selector = Selector.open();
  private final Deque<Runnable> later = new ArrayDeque<>();

  /** Players take turns, so that their frames are spread as those of separate machines are. */
  private final Deque<Player> turns = new ArrayDeque<>();

  private double framesOwed;
  private int joined;

  Crowd(InetSocketAddress server) throws IOException {
    this.server = server;
  }

  /** A player whose game costs nothing. */
  Player join(String room) {
    return join(room, Network.VERSION, Beads.Rules::new);
  }

  Player join(String room, Version version, Function<Round, Adapter<?, ?>> game) {
    Profile profile = new Profile("Player " + ++joined, "hat=1");
    Visitor visitor = new Visitor(version, "jvm", "the secret of " + profile.name(), profile, 1);
    Player player = new Player(new Client(Crowd::millis, this::dial, visitor, room), game, joined);
    turns.add(player);
    return player;
  }

  void run(double millis) throws IOException {
    double last = millis();
    for (double end = last + millis; last < end; ) {
      selector.select(key -> ((Socket) key.attachment()).read(), 1);
      double now = millis();
      framesOwed =
          Math.min(turns.size(), framesOwed + turns.size() * (now - last) / Limits.TICK_MILLIS);
      last = now;
      for (; framesOwed >= 1 && !turns.isEmpty(); framesOwed--) {
        Player player = turns.removeFirst();
        player.frame();
        if (player.client.failure() == null) {
          turns.add(player);
        }
      }
      while (!later.isEmpty()) {
        later.removeFirst().run();
      }
    }
  }

  @Override
  public void close() throws IOException {
    for (SelectionKey key : selector.keys()) {
      key.channel().close();
    }
    selector.close();
  }

  static double millis() {
    return System.nanoTime() / 1e6;
  }

  private Link dial(String room, Link.Listener listener) {
    try {
      return new Socket(room, listener);
    } catch (IOException refused) {
      throw new UncheckedIOException(refused);
    }
  }

  private final class Socket implements Link {
    private final SocketChannel channel = SocketChannel.open(server);
    private final ByteBuffer unread = ByteBuffer.allocate(16_384);
    private final Link.Listener listener;
    private boolean upgraded;

    Socket(String room, Link.Listener listener) throws IOException {
      this.listener = listener;
      channel.setOption(StandardSocketOptions.TCP_NODELAY, true);
      channel.configureBlocking(false).register(selector, SelectionKey.OP_READ, this);
      String request =
          "GET /rooms/%s HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\n".formatted(room)
              + "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
              + "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";
      write(ByteBuffer.wrap(request.getBytes(UTF_8)));
    }

    @Override
    public void send(byte[] message) {
      ByteBuffer frame = ByteBuffer.allocate(message.length + 8).put((byte) BINARY);
      if (message.length < TWO_BYTE_LENGTH) {
        frame.put((byte) (MASKED | message.length));
      } else {
        frame.put((byte) (MASKED | TWO_BYTE_LENGTH)).putShort((short) message.length);
      }
      write(frame.putInt(0).put(message).flip());
    }

    @Override
    public void close() {
      try {
        channel.close();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    private void write(ByteBuffer bytes) {
      try {
        channel.write(bytes);
        if (bytes.hasRemaining()) {
          lose();
        }
      } catch (IOException broken) {
        lose();
      }
    }

    void read() {
      try {
        if (channel.read(unread) < 0) {
          lose();
        }
      } catch (IOException broken) {
        lose();
      }
      unread.flip();
      if (!upgraded) {
        finishUpgrade();
      }
      while (upgraded && takeFrame()) {
        // Each frame has been passed on.
      }
      unread.compact();
    }

    private void finishUpgrade() {
      String head = new String(unread.array(), 0, unread.limit(), StandardCharsets.ISO_8859_1);
      int end = head.indexOf("\r\n\r\n");
      if (end >= 0) {
        unread.position(end + 4);
        upgraded = true;
        listener.opened();
      }
    }

    private boolean takeFrame() {
      int start = unread.position();
      if (unread.remaining() < 2) {
        return false;
      }
      int length = unread.get(start + 1);
      int header = length == TWO_BYTE_LENGTH ? 4 : 2;
      if (unread.remaining() < header) {
        return false;
      }
      length = header == 2 ? length : unread.getChar(start + 2);
      if (unread.remaining() < header + length) {
        return false;
      }
      byte[] message = new byte[length];
      unread.position(start + header).get(message);
      if (unread.get(start) == (byte) BINARY) {
        listener.received(message);
      }
      return true;
    }

    private void lose() {
      close();
      later.add(listener::closed);
    }
  }
}
