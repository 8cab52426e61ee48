package flatshade.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import flatshade.engine.BadInput;
import flatshade.engine.math.Rng;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;

/**
 * Tries one kind of input. {@code flatshade.fuzz} is the number of inputs over all kinds, and
 * {@code flatshade.seed} the first seed of each kind. An input follows from its seed alone, so a
 * count of 1 repeats it.
 */
final class Fuzz {
  private static final String COUNT = "flatshade.fuzz";
  private static final int QUICK_SHARE = 3000;
  private static final ThreadMXBean CLOCK = ManagementFactory.getThreadMXBean();

  /** Fewer inputs than this do not show what share of them load. */
  private static final int ENOUGH = 40;

  private final String kind;
  private final Map<String, AssertionError> faultsByPlace = new LinkedHashMap<>();
  private int loaded;

  private Fuzz(String kind) {
    this.kind = kind;
  }

  /**
   * Makes inputs and uses each, which may throw nothing but {@link BadInput}.
   *
   * @param percent this kind's share of all inputs
   */
  static <T> void run(String kind, double percent, Function<Rng, T> make, BiConsumer<T, Rng> use) {
    run(kind, percent, false, make, use);
  }

  /**
   * @param checksummed whether nearly all damage is rightly refused, so that none of it need load
   */
  static <T> void run(
      String kind,
      double percent,
      boolean checksummed,
      Function<Rng, T> make,
      BiConsumer<T, Rng> use) {
    Fuzz fuzz = new Fuzz(kind);
    int share = (int) Math.ceil(Integer.getInteger(COUNT, QUICK_SHARE) * percent / 100);
    int count = isLongRun() ? share : Math.max(share, ENOUGH);
    int first = Integer.getInteger("flatshade.seed", 0);
    long total = 0;
    long slowest = 0;
    int slowestSeed = 0;
    for (int seed = first; seed < first + count; seed++) {
      Rng rng = new Rng(seed);
      T input = make.apply(rng);
      long began = CLOCK.getCurrentThreadCpuTime();
      fuzz.attempt(seed, input, () -> use.accept(input, rng));
      long took = CLOCK.getCurrentThreadCpuTime() - began;
      total += took;
      slowestSeed = took > slowest ? seed : slowestSeed;
      slowest = Math.max(slowest, took);
    }
    if (isLongRun()) {
      System.out.printf(
          "%-34s %,9d inputs, %3d%% loaded, %6.1f s of CPU; the slowest, seed %d, took %d ms%n",
          kind, count, 100L * fuzz.loaded / count, total / 1e9, slowestSeed, slowest / 1_000_000);
    }
    fuzz.conclude(count, checksummed);
  }

  static boolean isLongRun() {
    return System.getProperty(COUNT) != null;
  }

  static long cpuMillis() {
    return CLOCK.getCurrentThreadCpuTime() / 1_000_000;
  }

  private void attempt(int seed, Object input, Runnable use) {
    try {
      try {
        use.run();
        loaded++;
      } catch (BadInput refusal) {
        assertThat(refusal.getMessage()).hasSizeGreaterThan(15).doesNotContain("Exception");
      }
    } catch (RuntimeException | Error fault) {
      String shown = input instanceof byte[] ? "" : "\n" + input;
      faultsByPlace.computeIfAbsent(
          place(fault), unused -> new AssertionError(kind + ", seed " + seed + shown, fault));
    }
  }

  /** A long run goes on after a fault, and reports the first input that failed at each place. */
  private static String place(Throwable fault) {
    for (StackTraceElement frame : fault.getStackTrace()) {
      if (frame.getClassName().startsWith("flatshade.")) {
        return frame.toString();
      }
    }
    return fault.toString();
  }

  private void conclude(int count, boolean checksummed) {
    if (!faultsByPlace.isEmpty()) {
      StringBuilder summary = new StringBuilder(kind + " failed");
      faultsByPlace.forEach(
          (place, fault) ->
              summary.append(
                  "\n%s: %s at %s"
                      .formatted(
                          fault.getMessage().lines().findFirst().orElseThrow(),
                          fault.getCause().getClass().getSimpleName(),
                          place)));
      AssertionError all = new AssertionError(summary);
      faultsByPlace.values().forEach(all::addSuppressed);
      throw all;
    }
    if (count >= ENOUGH && !checksummed) {
      assertThat(loaded).as("%s that got past every check", kind).isGreaterThan(count / 20);
    }
  }
}
