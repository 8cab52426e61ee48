package flatshade.e2e.bench;

import flatshade.engine.play.Command;
import flatshade.engine.play.Setup;
import flatshade.stackmates.Library;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.content.Stat;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.present.hud.Readings;
import flatshade.stackmates.rules.Match;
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
  private static final int GAMES = Integer.parseInt(System.getenv().getOrDefault("GAMES", "10"));
  private static final int HARD_GAMES = 5;

  /** The missions were tuned on seeds below this. */
  private static final int FIRST_SEED = 2001;

  private static final String IDLE = "you";

  /** Both leave their seats to the bot that stands in for people. */
  private static final String TWO_PEOPLE = "you+you";

  private static final String PLOT = "docs/campaign-rates.svg";

  private record Game(boolean won, double seconds, double giantSeconds, double rivalBuilds) {}

  /** How one bot did at one mission. */
  private record Outcome(List<Game> wins, int games) {
    double percent() {
      return 100.0 * wins.size() / games;
    }

    double median(Function<Game, Double> measure) {
      return wins.isEmpty() ? 0 : Bench.percentile(wins.stream().map(measure).toList(), 0.5);
    }
  }

  private CampaignBench() {}

  static void run() {
    List<RatePlot.Rates> rates = new ArrayList<>();
    double minutes = 0;
    Bench.print("", "beginner normal  hard  idle co-op  hard's time, boss's, rival's builds");
    for (Library.Entry mission : Library.missions()) {
      Setup setup = Setup.EMPTY.with("mission", mission.id());
      double beginner = play(setup, "beginner", GAMES).percent();
      double normal = play(setup, "normal", GAMES).percent();
      Outcome hard = play(setup, "hard", HARD_GAMES);
      boolean puzzle = Stackmates.start(setup).match().teams.get(0).puzzling;
      rates.add(new RatePlot.Rates(mission.theme(), puzzle, beginner, normal));
      minutes += hard.median(Game::seconds) / 60;
      Bench.print(
          rates.size() + ". " + mission.title(),
          "%7.0f%% %5.0f%% %4.0f%% %4.0f%% %4.0f%% %6.0f s %6.0f s %6.0f"
              .formatted(
                  beginner,
                  normal,
                  hard.percent(),
                  play(setup, IDLE, 1).percent(),
                  play(setup, TWO_PEOPLE, 1).percent(),
                  hard.median(Game::seconds),
                  hard.median(Game::giantSeconds),
                  hard.median(Game::rivalBuilds)));
    }
    Bench.print("The whole campaign, for the hard bot", "%.0f minutes".formatted(minutes));
    Path root = Files.isDirectory(Path.of("docs")) ? Path.of(".") : Path.of("..");
    try {
      Files.writeString(root.resolve(PLOT), RatePlot.draw(rates, GAMES));
    } catch (IOException unwritable) {
      throw new UncheckedIOException(unwritable);
    }
  }

  private static Outcome play(Setup mission, String player, int games) {
    Setup setup = mission.with("teams", player);
    return new Outcome(
        IntStream.range(FIRST_SEED, FIRST_SEED + games)
            .mapToObj(seed -> play(setup.with("seed", seed)))
            .filter(Game::won)
            .toList(),
        games);
  }

  private static Game play(Setup setup) {
    Stackmates game = Stackmates.start(setup);
    Match match = game.match();
    Command leave = Command.IDLE.pressing(Controls.LEAVE);
    List<Command> commands = match.seats.size() == 2 ? List.of(leave, leave) : List.of();
    double giantTicks = 0;
    while (!game.ended()) {
      game.tick(commands);
      giantTicks += Readings.giant(match) == null ? 0 : 1;
    }
    double second = game.ticksPerSecond();
    return new Game(
        match.winners.contains(match.teams.get(0)),
        game.ticks() / second,
        giantTicks / second,
        match.teams.get(1).stat(Stat.BUILDS));
  }
}
