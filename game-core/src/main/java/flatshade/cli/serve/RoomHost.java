package flatshade.cli.serve;

import flatshade.net.room.Rooms;
import flatshade.stackmates.online.OnlineMatch;
import java.security.SecureRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;

/** The server's rooms, with a thread that keeps their time and a lock for all who call them. */
final class RoomHost implements AutoCloseable {
  private static final double NANOS_PER_MILLI = 1e6;

  private final Rooms rooms;
  private final Thread ticker = new Thread(this::keepTime, "rooms");

  RoomHost(Rooms.Options options) {
    long start = System.nanoTime();
    rooms =
        new Rooms(
            () -> (System.nanoTime() - start) / NANOS_PER_MILLI,
            new SecureRandom()::nextInt,
            OnlineMatch.BUTTONS,
            options);
    ticker.setDaemon(true);
    ticker.start();
  }

  synchronized <T> T ask(Function<Rooms, T> question) {
    return question.apply(rooms);
  }

  synchronized void tell(Consumer<Rooms> order) {
    order.accept(rooms);
  }

  boolean isTicking() {
    return ticker.isAlive();
  }

  @Override
  public void close() {
    ticker.interrupt();
  }

  /** It rests for a millisecond at least, so that an overloaded server still reads its sockets. */
  private void keepTime() {
    while (!Thread.currentThread().isInterrupted()) {
      LockSupport.parkNanos((long) (Math.max(1, ask(Rooms::update)) * NANOS_PER_MILLI));
    }
  }
}
