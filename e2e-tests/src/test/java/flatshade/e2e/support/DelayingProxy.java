package flatshade.e2e.support;

import static flatshade.e2e.support.Errands.inBackground;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** A loopback port that passes everything on to another, late, and that a test can stall or cut. */
public final class DelayingProxy implements AutoCloseable {
  private static final byte[] END = {};

  private record Chunk(long dueNanos, ByteBuffer bytes) {}

  private final ServerSocket door;
  private final int target;
  private final long delayNanos;
  private final List<Socket> sockets = new CopyOnWriteArrayList<>();
  private boolean stalled;

  public DelayingProxy(String site, int roundTripMillis) throws IOException {
    door = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    target = URI.create(site).getPort();
    delayNanos = TimeUnit.MILLISECONDS.toNanos(roundTripMillis) / 2;
    inBackground(this::accept);
  }

  /** An address of the site, as reached through here. */
  public String through(String url) {
    return url.replaceFirst(":\\d+/", ":" + door.getLocalPort() + "/");
  }

  /** Holds everything back and closes nothing, as a tunnel does. */
  public synchronized void stall(boolean on) {
    stalled = on;
    notifyAll();
  }

  /** Ends every connection. New ones can be made. */
  public void cut() throws IOException {
    for (Socket socket : sockets) {
      socket.close();
    }
  }

  @Override
  public void close() throws IOException {
    door.close();
    cut();
    stall(false);
  }

  private void accept() throws IOException {
    while (true) {
      Socket near = door.accept();
      Socket far = new Socket(InetAddress.getLoopbackAddress(), target);
      sockets.addAll(List.of(near, far));
      pass(near, far);
      pass(far, near);
    }
  }

  private void pass(Socket from, Socket to) throws IOException {
    to.setTcpNoDelay(true);
    BlockingQueue<Chunk> onTheWay = new LinkedBlockingQueue<>();
    inBackground(
        () -> {
          try {
            byte[] buffer = new byte[1 << 16];
            for (int count; (count = from.getInputStream().read(buffer)) > 0; ) {
              onTheWay.add(
                  new Chunk(
                      System.nanoTime() + delayNanos,
                      ByteBuffer.wrap(Arrays.copyOf(buffer, count))));
            }
          } finally {
            onTheWay.add(new Chunk(System.nanoTime() + delayNanos, ByteBuffer.wrap(END)));
          }
        });
    inBackground(
        () -> {
          try (to) {
            for (Chunk chunk = due(onTheWay); chunk.bytes().hasRemaining(); chunk = due(onTheWay)) {
              to.getOutputStream().write(chunk.bytes().array());
            }
          }
        });
  }

  private Chunk due(BlockingQueue<Chunk> onTheWay) throws InterruptedException {
    Chunk chunk = onTheWay.take();
    TimeUnit.NANOSECONDS.sleep(chunk.dueNanos() - System.nanoTime());
    synchronized (this) {
      while (stalled) {
        wait();
      }
    }
    return chunk;
  }
}
