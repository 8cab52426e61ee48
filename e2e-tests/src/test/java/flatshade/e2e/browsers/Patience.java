package flatshade.e2e.browsers;

import java.time.Duration;
import java.util.concurrent.Callable;

/** How long another program is waited for. It is generous, because only a failure takes it all. */
final class Patience {
  static final Duration LIMIT = Duration.ofMinutes(2);
  private static final int POLL_MILLIS = 100;

  private Patience() {}

  /** Says whether the condition came true in time. */
  static boolean until(Callable<Boolean> condition) throws Exception {
    long start = System.nanoTime();
    while (!condition.call()) {
      if (System.nanoTime() - start > LIMIT.toNanos()) {
        return false;
      }
      Thread.sleep(POLL_MILLIS);
    }
    return true;
  }
}
