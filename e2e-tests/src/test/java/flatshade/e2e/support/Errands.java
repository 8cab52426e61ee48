package flatshade.e2e.support;

import java.io.IOException;

/** Work on sockets and pipes, which goes on until they are closed. */
public final class Errands {
  /** One such piece of work. */
  public interface Errand {
    void run() throws IOException, InterruptedException;
  }

  private Errands() {}

  public static void inBackground(Errand errand) {
    Thread thread =
        new Thread(
            () -> {
              try {
                errand.run();
              } catch (IOException | InterruptedException closed) {
                // Closing a socket is how its threads are ended.
              }
            });
    thread.setDaemon(true);
    thread.start();
  }
}
