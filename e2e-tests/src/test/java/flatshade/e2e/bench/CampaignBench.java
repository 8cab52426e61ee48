package flatshade.e2e.bench;

import flatshade.engine.play.Setup;
import flatshade.stackmates.Library;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.present.hud.Readings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Has bots play every mission, prints how they did, and draws their win rates for the manual. */
final class CampaignBench {
  private static final int GAMES = Integer.parseInt(System.getenv().getOrDefault("GAMES", "20"));
  private static final int HARD_GAMES = 3;
  private static final String PLOT = "docs/campaign-rates.svg";

  /** How one bot did at one mission. The times are those of the games that it won. */
  private record Outcome(double wins, double medianSeconds, double medianGiantSeconds) {}

  private record Game(boolean won, double seconds, double giantSeconds) {}

  private CampaignBench() {}

  static void run() {
    List<Double> beginner = new ArrayList<>();
    List<Double> normal = new ArrayList<>();
    double minutes = 0;
    Bench.print("", "beginner normal  hard  idle  hard's time");
    for (Library.Entry mission : Library.missions()) {
      beginner.add(play(mission, "beginner", GAMES).wins());
      normal.add(play(mission, "normal", GAMES).wins());
      Outcome hard = play(mission, "hard", HARD_GAMES);
      minutes += hard.medianSeconds() / 60;
      String figures =
          "%7.0f%% %5.0f%% %4.0f%% %4.0f%% %6.0f s"
              .formatted(
                  beginner.get(beginner.size() - 1),
                  normal.get(normal.size() - 1),
                  hard.wins(),
                  play(mission, "you", 1).wins(),
                  hard.medianSeconds());
      double giant = hard.medianGiantSeconds();
      Bench.print(
          normal.size() + ". " + mission.title(),
          figures + (giant == 0 ? "" : ", of which the boss %.0f s".formatted(giant)));
    }
    Bench.print("The whole campaign, for the hard bot", "%.0f minutes".formatted(minutes));
    Path root = Files.isDirectory(Path.of("docs")) ? Path.of(".") : Path.of("..");
    try {
      Files.writeString(root.resolve(PLOT), RatePlot.draw(beginner, normal, GAMES));
    } catch (IOException unwritable) {
      throw new UncheckedIOException(unwritable);
    }
  }

  private static Outcome play(Library.Entry mission, String bot, int games) {
    Setup setup = Setup.EMPTY.with("mission", mission.id()).with("teams", bot);
    List<Game> won =
        IntStream.rangeClosed(1, games)
            .mapToObj(seed -> play(setup.with("seed", seed)))
            .filter(Game::won)
            .toList();
    return new Outcome(
        100.0 * won.size() / games, median(won, Game::seconds), median(won, Game::giantSeconds));
  }

  private static Game play(Setup setup) {
    Stackmates game = Stackmates.start(setup);
    double giantTicks = 0;
    while (!game.ended()) {
      game.tick(List.of());
      giantTicks += Readings.giant(game.match()) == null ? 0 : 1;
    }
    boolean won = game.match().winners.contains(game.match().teams.get(0));
    double second = game.ticksPerSecond();
    return new Game(won, game.ticks() / second, giantTicks / second);
  }

  private static double median(List<Game> games, Function<Game, Double> measure) {
    return games.isEmpty() ? 0 : Bench.percentile(games.stream().map(measure).toList(), 0.5);
  }
}
