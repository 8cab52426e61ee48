package flatshade.net;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.math.Rng;
import flatshade.engine.play.Game;
import flatshade.net.room.Rooms;
import flatshade.stackmates.online.OnlineMatch;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.function.BooleanSupplier;

/** A server's rooms and everything that talks to them, on a seeded clock that only a test moves. */
public final class Network implements Clock {
  public static final Version VERSION = new Version("beads/2", "build-a");

  private record Job(double at, int order, Runnable work) {}

  public final Rng rng;
  public final Rooms rooms;

  private final PriorityQueue<Job> jobs =
      new PriorityQueue<>(Comparator.comparingDouble(Job::at).thenComparingInt(Job::order));
  private double now;
  private double frozenUntil;
  private int order;
  private int routes;

  public Network() {
    this(1, Rooms.Options.SERVER);
  }

  public Network(int seed, Rooms.Options options) {
    rng = new Rng(seed);
    rooms = new Rooms(this, new Rng(~seed)::nextInt, OnlineMatch.BUTTONS, options);
    serve();
  }

  private void serve() {
    after(now < frozenUntil ? frozenUntil - now : Math.max(1, rooms.update()), this::serve);
  }

  /** Stops the rooms' thread for a while. */
  public void freeze(double millis) {
    frozenUntil = now + millis;
  }

  @Override
  public double millis() {
    return now;
  }

  public void after(double millis, Runnable work) {
    at(now + millis, work);
  }

  void at(double millis, Runnable work) {
    jobs.add(new Job(millis, order++, work));
  }

  public void run(double millis) {
    double end = now + millis;
    while (jobs.element().at() <= end) {
      Job job = jobs.remove();
      now = job.at();
      job.work().run();
    }
    now = end;
  }

  /** Runs until something holds, which it must within a time. Gives how long that took. */
  public double runUntil(BooleanSupplier condition, double mostMillis) {
    double start = now;
    while (!condition.getAsBoolean()) {
      assertThat(now - start).as("the wait for a condition").isLessThan(mostMillis);
      run(4);
    }
    return now - start;
  }

  /** A way to the rooms from an address of its own, with a round trip of 20 ms. */
  public Route route() {
    return new Route(this, "address " + ++routes).lag(20, 0, 0);
  }

  public Visitor visitor(String name, int seats) {
    return new Visitor(
        VERSION, "jvm", "the secret of page " + ++routes, new Profile(name, ""), seats);
  }

  /** Makes a room, and waits to be in it. */
  public Page<Beads, Beads.Event> host(Route route) {
    return enter(route, visitor("host", 1), Dialer.NEW_ROOM);
  }

  /** Joins another's room with so many seats, and waits for the answer. */
  public Page<Beads, Beads.Event> join(Page<?, ?> host, Route route, int seats) {
    return enter(route, visitor("guest", seats), host.client.roomId());
  }

  public Page<Beads, Beads.Event> enter(Route route, Visitor visitor, String room) {
    return settled(new Page<>(this, route, visitor, room, Beads.Rules::new));
  }

  public <G extends Game, E> Page<G, E> settled(Page<G, E> page) {
    runUntil(() -> page.client.me() != null || page.client.failure() != null, 30_000);
    return page;
  }
}
