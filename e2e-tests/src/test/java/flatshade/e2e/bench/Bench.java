package flatshade.e2e.bench;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs the parts of the benchmark that are named, or all of them. */
public final class Bench {
  private Bench() {}

  public static void main(String[] arguments) {
    Map<String, Runnable> parts = new LinkedHashMap<>();
    parts.put("headless", CoreBench::headless);
    parts.put("editing", ViewBench::run);
    parts.put("scaling", CoreBench::scaling);
    parts.put("rollback", RollbackBench::run);
    parts.put("campaign", CampaignBench::run);
    parts.put("loading", () -> PageBench.run(PageBench::loading));
    parts.put("frames", () -> PageBench.run(PageBench::frames));
    parts.put("heap", () -> PageBench.run(PageBench::heap));
    parts.put("sound", SoundBench::run);
    parts.put("rooms", RoomsBench::run);
    parts.put("online", OnlineBench::run);
    parts.put("editor", EditorBench::run);
    List<String> names = arguments.length == 0 ? List.copyOf(parts.keySet()) : List.of(arguments);
    if (!parts.keySet().containsAll(names)) {
      System.err.println("The parts are: " + String.join(" ", parts.keySet()));
      System.exit(2);
    }
    for (String name : names) {
      System.out.println("\n" + name);
      parts.get(name).run();
    }
    System.exit(0);
  }

  static void print(String what, String figure) {
    System.out.printf("  %-52s %s%n", what, figure);
  }

  static double percentile(List<Double> values, double share) {
    return values.stream().sorted().toList().get((int) ((values.size() - 1) * share));
  }
}
