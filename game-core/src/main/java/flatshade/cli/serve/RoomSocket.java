package flatshade.cli.serve;

import flatshade.net.Allowance;
import flatshade.net.Failure;
import flatshade.net.Limits;
import flatshade.net.Link;
import flatshade.net.room.Rooms;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.util.thread.Scheduler;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;

/** A WebSocket as a {@link Link}. It is public only so that Jetty can call it. */
@SuppressWarnings("NullAway.Init") // Jetty opens it before anything else
public final class RoomSocket implements Session.Listener.AutoDemanding, Link {
  /**
   * More than a world and a full window of the log. A page that lets more pile up is not reading.
   */
  private static final int MOST_UNSENT_BYTES = 1 << 20;

  /** Roughly what Jetty keeps for a frame that waits, besides its payload. */
  private static final int QUEUE_ENTRY_BYTES = 200;

  /** Frames that make no message must not be free. An honest message takes a few at most. */
  private static final int FRAMES_A_MESSAGE = 4;

  /** How long the last words have to get out. */
  private static final Duration FAREWELL = Duration.ofSeconds(1);

  private final RoomHost host;
  private final Scheduler scheduler;
  private final Door door;
  private final ByteArrayOutputStream message = new ByteArrayOutputStream();
  private final AtomicInteger unsent = new AtomicInteger();
  private final AtomicBoolean closing = new AtomicBoolean();
  private final Allowance frames =
      new Allowance(
          FRAMES_A_MESSAGE * Limits.MESSAGES_PER_SECOND,
          FRAMES_A_MESSAGE * Limits.MESSAGE_BURST,
          millis());
  private Session session;
  private Link.Listener room;

  /** What becomes of a socket once it is open. */
  interface Door {
    Link.Listener enter(Rooms rooms, Link link);
  }

  RoomSocket(RoomHost host, Scheduler scheduler, Door door) {
    this.host = host;
    this.scheduler = scheduler;
    this.door = door;
  }

  @Override
  public void onWebSocketOpen(Session opened) {
    session = opened;
    host.tell(rooms -> room = door.enter(rooms, this));
  }

  /** A message that is too long is cut, and passed on for the room to refuse with its reason. */
  @Override
  public void onWebSocketPartialBinary(ByteBuffer part, boolean last, Callback done) {
    countFrame();
    message.writeBytes(BufferUtil.toArray(part));
    if (last || message.size() > Limits.WORLD_PART_BYTES) {
      deliver(message.toByteArray());
      message.reset();
    }
    done.succeed();
  }

  @Override
  public void onWebSocketPartialText(String part, boolean last) {
    countFrame();
    deliver(new byte[0]);
  }

  @Override
  public void onWebSocketPing(ByteBuffer payload) {
    countFrame();
    ByteBuffer echo = ByteBuffer.wrap(BufferUtil.toArray(payload));
    session.sendPong(echo, queued(echo.remaining()));
  }

  @Override
  public void onWebSocketPong(ByteBuffer payload) {
    countFrame();
  }

  @Override
  public void onWebSocketError(Throwable cause) {
    ended();
  }

  @Override
  public void onWebSocketClose(int status, String reason, Callback done) {
    ended();
    done.succeed();
  }

  @Override
  public void send(byte[] bytes) {
    session.sendBinary(ByteBuffer.wrap(bytes), queued(bytes.length));
  }

  @Override
  public void close() {
    closing.set(true);
    session.close(StatusCode.NORMAL, "", Callback.NOOP);
    scheduler.schedule(session::disconnect, FAREWELL);
  }

  private Callback queued(int payloadBytes) {
    int bytes = payloadBytes + QUEUE_ENTRY_BYTES;
    if (unsent.addAndGet(bytes) > MOST_UNSENT_BYTES) {
      cut(Failure.TOO_SLOW);
    }
    return Callback.from(() -> unsent.addAndGet(-bytes), failed -> session.disconnect());
  }

  private void countFrame() {
    if (!frames.spend(1, millis())) {
      cut(Failure.FLOODING);
    }
  }

  /**
   * A page that is past reading or past waiting for is told nothing, so only the counts say why.
   */
  private void cut(Failure reason) {
    if (!closing.getAndSet(true)) {
      host.tell(rooms -> rooms.counts().refused(reason));
    }
    session.disconnect();
  }

  private void deliver(byte[] bytes) {
    host.tell(rooms -> room.received(bytes));
  }

  private void ended() {
    host.tell(
        rooms -> {
          if (room != null) {
            room.closed();
          }
        });
  }

  private static double millis() {
    return System.nanoTime() / 1e6;
  }
}
