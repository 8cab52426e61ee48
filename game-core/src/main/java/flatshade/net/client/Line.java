package flatshade.net.client;

import flatshade.engine.math.Rng;
import flatshade.net.Allowance;
import flatshade.net.Clock;
import flatshade.net.Dialer;
import flatshade.net.Failure;
import flatshade.net.Limits;
import flatshade.net.Link;
import flatshade.net.Stopwatch;
import flatshade.net.wire.Down;
import flatshade.net.wire.Malformed;
import flatshade.net.wire.Up;
import flatshade.net.wire.WorldPart;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** A link to one room that dials again when it is lost, and never sends faster than is allowed. */
final class Line {
  private static final double FIRST_RETRY_MILLIS = 250;
  private static final double LAST_RETRY_MILLIS = 5_000;
  private static final double BACK_OFF = 1.5;
  private static final double DIAL_MILLIS = 5_000;

  /** A room pings at least twice a second, and a link that is cut may never say so. */
  private static final double SILENCE_MILLIS = 2_000;

  /** A link that cannot be replaced is given longer than the room gives it. */
  private static final double ONLY_LINK_SILENCE_MILLIS = 15_000;

  private static final double GIVE_UP_MILLIS = 300_000;
  private static final int FIRST_ATTEMPTS = 5;

  // What commands and answers to pings leave of a connection's allowance.
  private static final int REQUESTS_PER_SECOND = 45;
  private static final int REQUEST_BURST = 120;

  /** Whom a line serves. */
  interface Subscriber {
    Up.Hello hello();

    void received(Down message);
  }

  /** A message, and the text of a world that the room must have before it. */
  private record Request(Up message, String world) {}

  String room;
  Client.Status status = Client.Status.CONNECTING;
  @Nullable Failure failure;

  private final Clock clock;
  private final Dialer dialer;
  private final Subscriber subscriber;
  private final Rng jitter;
  private final Allowance allowance;
  private final Deque<Request> requests = new ArrayDeque<>();
  private @Nullable Call call;
  private int failedAttempts;
  private double wait;
  private double retryAt;
  private double heardAt;
  private double lostAt;

  Line(Clock clock, Dialer dialer, String room, int seed, Subscriber subscriber) {
    this.clock = new Stopwatch(clock);
    this.dialer = dialer;
    this.room = room;
    this.subscriber = subscriber;
    jitter = new Rng(seed);
    allowance = new Allowance(REQUESTS_PER_SECOND, REQUEST_BURST, 0);
  }

  void update() {
    double now = clock.millis();
    if (call == null) {
      if (status != Client.Status.FAILED && now >= retryAt) {
        heardAt = now;
        Call dialled = new Call();
        call = dialled;
        dialled.link = dialer.dial(room, dialled);
      }
    } else if (now - heardAt > patience()) {
      lose(Failure.LINK_LOST);
    }
    if (call != null && status == Client.Status.CONNECTED) {
      sendRequests(call, now);
    }
  }

  /** A request waits until its world has gone whole, so a new link starts the world again. */
  private void sendRequests(Call current, double now) {
    while (current.link != null && !requests.isEmpty()) {
      Request request = requests.getFirst();
      if (!request.world().isEmpty() && !request.world().equals(current.world)) {
        current.world = request.world();
        current.parts.addAll(WorldPart.of(current.world));
      }
      boolean uploading = !current.parts.isEmpty();
      byte[] message = (uploading ? current.parts.getFirst() : request.message()).encode();
      if (!allowance.spend(Limits.costOf(message), now)) {
        return;
      }
      current.link.send(message);
      (uploading ? current.parts : requests).removeFirst();
    }
  }

  private double patience() {
    if (!dialer.redials()) {
      // Until the first link opens, someone may be carrying its codes by hand.
      return call != null && call.open ? ONLY_LINK_SILENCE_MILLIS : Double.POSITIVE_INFINITY;
    }
    return status == Client.Status.CONNECTED ? SILENCE_MILLIS : DIAL_MILLIS;
  }

  /** The link, once the room has welcomed it. */
  @Nullable Link link() {
    return call != null && status == Client.Status.CONNECTED ? call.link : null;
  }

  /** Sends in its turn, on this link or the next. */
  void request(Up message) {
    request(message, "");
  }

  void request(Up message, String world) {
    if (status != Client.Status.FAILED) {
      requests.add(new Request(message, world));
    }
  }

  /** Sends now or never. */
  void send(Up message) {
    Link link = link();
    if (link != null) {
      link.send(message.encode());
    }
  }

  void fail(Failure cause) {
    hangUp();
    requests.clear();
    if (status != Client.Status.FAILED) {
      status = Client.Status.FAILED;
      failure = cause;
    }
  }

  private void lose(Failure cause) {
    hangUp();
    double now = clock.millis();
    if (status == Client.Status.CONNECTED) {
      status = Client.Status.RECONNECTING;
      lostAt = now;
    }
    boolean first = status == Client.Status.CONNECTING;
    wait =
        failedAttempts++ == 0 ? FIRST_RETRY_MILLIS : Math.min(wait * BACK_OFF, LAST_RETRY_MILLIS);
    retryAt = now + wait * jitter.between(0.75, 1);
    boolean hopeless = first ? failedAttempts >= FIRST_ATTEMPTS : now - lostAt > GIVE_UP_MILLIS;
    if (hopeless || !dialer.redials()) {
      fail(first && cause == Failure.LINK_LOST ? Failure.UNREACHABLE : cause);
    }
  }

  private void hangUp() {
    Call ended = call;
    call = null;
    if (ended != null && ended.link != null) {
      ended.link.close();
    }
  }

  private void hear(Down message) {
    if (message instanceof Down.Refusal refusal && refusal.closing()) {
      if (passes(refusal.failure())) {
        lose(refusal.failure());
      } else {
        fail(refusal.failure());
      }
    } else if (message instanceof Down.Ping ping) {
      send(new Up.Ask(Up.Verb.PONG, ping.number()));
    } else {
      if (message instanceof Down.Welcome welcome) {
        room = welcome.room();
        status = Client.Status.CONNECTED;
        failedAttempts = 0;
      }
      if (message instanceof Down.Refusal && call != null && call.parts.isEmpty()) {
        // The room may not have kept the world that went with what it declined.
        call.world = "";
      }
      subscriber.received(message);
    }
  }

  /**
   * Whether another attempt may fare better. A proxy may choose another server, and a lost link's
   * own ghost can fill a limit.
   */
  private boolean passes(Failure refusal) {
    boolean crowded = refusal == Failure.TOO_MANY_CONNECTIONS || refusal == Failure.SERVER_FULL;
    return refusal == Failure.TOO_SLOW
        || refusal == Failure.NO_HELLO
        || refusal == Failure.DRAINING
        || (crowded && status == Client.Status.RECONNECTING);
  }

  /** One attempt. Once it has been hung up, nothing that it hears counts. */
  private final class Call implements Link.Listener {
    @Nullable Link link;
    boolean open;

    /** The world that was last sent on this link, and what is left to send of it. */
    String world = "";

    final Deque<Up> parts = new ArrayDeque<>();

    @Override
    public void opened() {
      if (equals(call) && link != null) {
        open = true;
        heardAt = clock.millis();
        link.send(subscriber.hello().encode());
      }
    }

    @Override
    public void received(byte[] message) {
      if (equals(call)) {
        heardAt = clock.millis();
        try {
          hear(Down.decode(message));
        } catch (Malformed nonsense) {
          fail(Failure.MALFORMED);
        }
      }
    }

    @Override
    public void closed() {
      if (equals(call)) {
        lose(Failure.LINK_LOST);
      }
    }
  }
}
