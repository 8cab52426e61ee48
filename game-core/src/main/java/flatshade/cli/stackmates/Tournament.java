package flatshade.cli.stackmates;

import flatshade.engine.play.Replay;
import flatshade.engine.play.Setup;
import flatshade.engine.world.World;
import flatshade.stackmates.Stackmates;
import flatshade.stackmates.match.Match;
import flatshade.stackmates.match.Team;
import flatshade.stackmates.pad.Recipe;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Plays bots against each other, moving every team on by one seat for each game. */
final class Tournament {
  /** A game with no time limit of its own is given up as a draw after this long. */
  private static final int LONGEST_TICKS = 20 * 60 * Match.TICKS_PER_SECOND;

  /**
   * @param wins for each team named, in that order
   * @param seatWins the same for each of the arena's seats
   * @param draws games that nobody won
   * @param losses missions that the player's side lost
   */
  record Result(
      int games,
      List<Integer> wins,
      List<Integer> seatWins,
      int draws,
      int losses,
      double medianSeconds,
      double stuckShare,
      Map<String, Integer> builds,
      long ticks,
      long ticksPerSecond) {}

  private final Setup setup;
  private final World world;
  private final List<String> teams;
  private final int firstSeed;
  private final int[] wins;
  private final int[] seatWins;
  private final List<Integer> lengths = new ArrayList<>();
  private final Map<String, Integer> builds = new LinkedHashMap<>();
  private final StuckMeter stuck = new StuckMeter();
  private int draws;
  private int losses;
  private long nanos;

  Tournament(Setup setup, World world, int firstSeed) {
    this.setup = setup;
    this.world = world;
    this.firstSeed = firstSeed;
    teams = setup.list("teams", "");
    wins = new int[teams.size()];
    seatWins = new int[teams.size()];
  }

  /** Plays the next game, and gives its recording. */
  Replay play() {
    int turn = lengths.size() % teams.size();
    Setup seated = seated(turn).with("seed", firstSeed + lengths.size());
    long start = System.nanoTime();
    Stackmates game = Stackmates.start(seated, world);
    Match match = game.match();
    while (!game.ended() && (match.limitTicks() > 0 || game.ticks() < LONGEST_TICKS)) {
      game.tick(List.of());
      stuck.watch(match);
    }
    nanos += System.nanoTime() - start;
    count(match, turn);
    Replay replay = new Replay(game.rules(), seated);
    for (int tick = 0; tick < game.ticks(); tick++) {
      replay.add(List.of());
    }
    return replay;
  }

  /** The first game, which is not turned, has already refused any alliance that makes no sense. */
  private Setup seated(int turn) {
    if (turn == 0) {
      return setup;
    }
    List<String> order = new ArrayList<>(teams);
    Collections.rotate(order, turn);
    StringBuilder allies = new StringBuilder();
    for (char c : setup.text("allies", "").toCharArray()) {
      allies.append(Character.isDigit(c) ? (char) ('1' + (c - '1' + turn) % teams.size()) : c);
    }
    return setup.with("teams", String.join(",", order)).with("allies", allies.toString());
  }

  private void count(Match match, int turn) {
    lengths.add(match.ticks());
    boolean namedWon = false;
    for (Team team : match.teams()) {
      if (team.index() < teams.size() && match.winners().contains(team)) {
        namedWon = true;
        seatWins[team.index()]++;
        wins[Math.floorMod(team.index() - turn, teams.size())]++;
      }
      for (Recipe recipe : Recipe.ALL) {
        builds.merge(recipe.id(), team.built(recipe), Integer::sum);
      }
    }
    if (!namedWon && match.ended() && (setup.has("mission") || !match.winners().isEmpty())) {
      losses++;
    } else if (!namedWon) {
      draws++;
    }
  }

  Result result() {
    List<Integer> sorted = lengths.stream().sorted().toList();
    int games = sorted.size();
    double medianTicks = (sorted.get((games - 1) / 2) + sorted.get(games / 2)) / 2.0;
    long ticks = sorted.stream().mapToLong(Integer::longValue).sum();
    return new Result(
        games,
        Arrays.stream(wins).boxed().toList(),
        Arrays.stream(seatWins).boxed().toList(),
        draws,
        losses,
        Math.round(medianTicks * 10 / Match.TICKS_PER_SECOND) / 10.0,
        stuck.share(),
        builds,
        ticks,
        (long) (ticks * 1e9 / Math.max(nanos, 1)));
  }
}
