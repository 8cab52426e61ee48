package flatshade.net.room;

import flatshade.engine.math.Numbers;
import flatshade.net.Allowance;
import flatshade.net.Failure;
import flatshade.net.Limits;
import flatshade.net.Link;
import flatshade.net.wire.Down;
import flatshade.net.wire.Malformed;
import flatshade.net.wire.Up;
import flatshade.net.wire.WorldCopy;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One page's link: it holds the page to the limits, and passes on only what it could read. */
final class Connection implements Link.Listener {
  private static final double HELLO_MILLIS = 5_000;
  private static final double FURTHEST_BEHIND_MILLIS = 10_000;
  private static final double PING_MILLIS = 200;

  /** In a round, ticks and commands show that a link is alive, and a ping only measures it. */
  private static final double PING_IN_PLAY_MILLIS = 500;

  final Link link;
  final String address;
  final String roomId;

  /** The text that this page sends, if it is the host. */
  final WorldCopy upload = new WorldCopy();

  /** The text that it was sent last. */
  String world = "";

  /** Its copy of the latest round's log, if it follows that round. */
  @Nullable Delivery delivery;

  double heardAt;
  double roundTripMillis;

  private final Premises premises;
  private final BiConsumer<Connection, Up.Hello> door;
  private final Allowance allowance;
  private @Nullable Consumer<Up> room;
  private boolean open = true;
  private double pingedAt;

  /** The page has read all that was sent before this time. */
  private double readUpTo;

  Connection(
      Premises premises,
      Link link,
      String address,
      String roomId,
      BiConsumer<Connection, Up.Hello> door) {
    this.premises = premises;
    this.link = link;
    this.address = address;
    this.roomId = roomId;
    this.door = door;
    heardAt = premises.now();
    readUpTo = heardAt;
    allowance = new Allowance(Limits.MESSAGES_PER_SECOND, Limits.MESSAGE_BURST, heardAt);
  }

  boolean isOpen() {
    return open;
  }

  /** Sends all that follows the hello to a room. */
  void enter(Consumer<Up> listener) {
    room = listener;
    readUpTo = premises.now();
  }

  @Override
  public void received(byte[] message) {
    if (!open) {
      return;
    }
    heardAt = premises.now();
    premises.counts().messagesIn++;
    premises.counts().bytesIn += message.length;
    if (message.length > Up.mostBytes(message)) {
      refuse(Failure.TOO_LARGE);
    } else if (!allowance.spend(Limits.costOf(message), heardAt)) {
      refuse(Failure.FLOODING);
    } else {
      try {
        handle(Up.decode(message));
      } catch (Malformed nonsense) {
        refuse(Failure.MALFORMED);
      }
    }
  }

  private void handle(Up message) {
    if (room == null) {
      greet(message);
    } else if (message instanceof Up.Ask ask && ask.verb() == Up.Verb.PONG) {
      answered(ask.value());
    } else {
      room.accept(message);
    }
  }

  private void greet(Up message) {
    if (message instanceof Up.Hello hello) {
      door.accept(this, hello);
    } else if (message instanceof Up.Foreign foreign) {
      refuse(foreign.protocol() < Up.PROTOCOL ? Failure.PAGE_BEHIND : Failure.ROOM_BEHIND);
    } else {
      throw new Malformed("no hello");
    }
  }

  /** A ping's number is the low bits of the time at which it was sent. */
  private void answered(int number) {
    int age = (pingNumber(heardAt) - number) & (Down.Ping.NUMBERS - 1);
    roundTripMillis = roundTripMillis == 0 ? age : Numbers.lerp(roundTripMillis, age, 0.25);
    readUpTo = Math.max(readUpTo, heardAt - age);
  }

  private static int pingNumber(double millis) {
    return Numbers.floor(millis % Down.Ping.NUMBERS);
  }

  @Override
  public void closed() {
    open = false;
  }

  void insistOnLife(double now) {
    if (now - readUpTo > (room == null ? HELLO_MILLIS : FURTHEST_BEHIND_MILLIS)) {
      refuse(room == null ? Failure.NO_HELLO : Failure.TOO_SLOW);
    }
  }

  void ping(boolean playing, double now) {
    if (now - pingedAt >= (playing ? PING_IN_PLAY_MILLIS : PING_MILLIS)) {
      pingedAt = now;
      send(new Down.Ping(pingNumber(premises.now())));
    }
  }

  void send(Down message) {
    send(message.encode());
  }

  void send(byte[] message) {
    if (open) {
      link.send(counted(message));
    }
  }

  void sendFast(Down message) {
    if (open) {
      link.sendFast(counted(message.encode()));
    }
  }

  private byte[] counted(byte[] message) {
    premises.counts().messagesOut++;
    premises.counts().bytesOut += message.length;
    return message;
  }

  /** Says no to one request. */
  void decline(Failure failure) {
    send(new Down.Refusal(failure, false));
  }

  /** Says why, and ends the link. */
  void refuse(Failure failure) {
    if (open) {
      premises.counts().refused(failure);
      send(new Down.Refusal(failure, true));
      close();
    }
  }

  void close() {
    open = false;
    link.close();
  }
}
