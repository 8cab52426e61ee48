package flatshade.e2e.bench;

import com.sun.management.ThreadMXBean;
import flatshade.engine.play.Command;
import flatshade.engine.play.Game;
import flatshade.engine.play.Setup;
import flatshade.engine.world.text.WorldText;
import flatshade.freescape.FreescapeGame;
import flatshade.stackmates.Stackmates;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;

/** The rules on the JVM. Time is one thread's CPU time, and memory is what it allocates. */
final class CoreBench {
  private static final ThreadMXBean THREAD = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private static final Setup FOUR_HARD = Setup.EMPTY.with("teams", "hard,hard,hard,hard");
  private static final int ROUNDS = 7;

  private record Cost(double seconds, double bytes) {}

  private CoreBench() {}

  static void headless() {
    List<Double> speeds = new ArrayList<>();
    for (int seed = 0; seed < 25; seed++) {
      long start = THREAD.getCurrentThreadCpuTime();
      Stackmates game = Stackmates.start(FOUR_HARD.with("seed", seed));
      game.playOut();
      double seconds = (THREAD.getCurrentThreadCpuTime() - start) / 1e9;
      speeds.add(game.ticks() / (double) game.ticksPerSecond() / seconds);
    }
    Bench.print(
        "Four hard teams, median of 25 matches",
        "%.0f times real time".formatted(Bench.percentile(speeds, 0.5)));
  }

  static void scaling() {
    compare("16 units to 160, first 30 s", () -> battle(4), () -> battle(40));
    compare("1,000 objects to 10,000: load, walk 20 s", () -> walk(10), () -> walk(100));
  }

  private static void battle(int teamSize) {
    Setup setup = FOUR_HARD.with("team-size", teamSize).with("start-size", teamSize);
    play(Stackmates.start(setup.with("seed", 1)), 30, List.of());
  }

  private static void walk(int rows) {
    String text =
        """
        flatshade 1
        rules driller
        area field {
          box at 0 0 0 size 127 1 127 colour green
          entrance at 5 1 5
          repeat %d by 0 0 1.125: repeat 100 by 1.125 0 0: pyramid at 10 1 10 size 1 3 1 shade red
        }
        """;
    Game game = FreescapeGame.start(Setup.EMPTY, WorldText.parse("field", text.formatted(rows)));
    play(game, 20, List.of(Command.move(Command.FULL, Command.FULL)));
  }

  private static void play(Game game, int seconds, List<Command> commands) {
    for (int tick = 0; tick < seconds * game.ticksPerSecond(); tick++) {
      game.tick(commands);
    }
  }

  private static void compare(String what, Runnable small, Runnable large) {
    Cost larger = leastCost(large);
    Cost smaller = leastCost(small);
    Bench.print(
        what,
        "%.1f times the time, %.1f times the memory"
            .formatted(larger.seconds / smaller.seconds, larger.bytes / smaller.bytes));
  }

  private static Cost leastCost(Runnable work) {
    double seconds = Double.MAX_VALUE;
    double bytes = Double.MAX_VALUE;
    for (int round = 0; round < ROUNDS; round++) {
      long time = THREAD.getCurrentThreadCpuTime();
      long allocated = THREAD.getCurrentThreadAllocatedBytes();
      work.run();
      seconds = Math.min(seconds, (THREAD.getCurrentThreadCpuTime() - time) / 1e9);
      bytes = Math.min(bytes, (double) (THREAD.getCurrentThreadAllocatedBytes() - allocated));
    }
    return new Cost(seconds, bytes);
  }
}
