package flatshade.stackmates;

import flatshade.engine.BadInput;
import flatshade.engine.play.Replay;
import flatshade.engine.play.Setup;
import flatshade.engine.world.World;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.modes.Modes;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.state.Team;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;

/**
 * Plays bots against each other. Each game has the next seed, and moves every team on by one seat.
 */
public final class Tournament {
  /**
   * How the games so far have gone.
   *
   * @param wins for each team named, in that order
   * @param seatWins the same for each of the arena's seats
   * @param draws games that nobody won
   * @param losses missions that the player's side lost
   * @param stuckShare the share of units' time spent trying to move and getting nowhere
   * @param comebacks the share of decided games won by the team whose base first fell below half
   *     or, in a scored mode, that was behind at half time
   * @param overtimeShare the share of games that reached overtime
   * @param thefts the median number of crates and builds taken from a rival's pad
   * @param firstHitSeconds the median time until one side first hurt another
   * @param fieldBuildShare of all builds, those made off the pad
   * @param contestedCrateShare of all crates stacked, those from contested zones
   * @param emptyHandedShare the share of units' time spent moving with no load and in no fight
   * @param builds how many were opened, by recipe
   * @param results how many of each weapon, class, vehicle and stack were built, with any
   *     ingredients
   * @param verdicts how many games ended for each reason
   */
  public record Result(
      int games,
      List<Integer> wins,
      List<Integer> seatWins,
      int draws,
      int losses,
      double medianSeconds,
      double stuckShare,
      double comebacks,
      double overtimeShare,
      double thefts,
      double firstHitSeconds,
      double fieldBuildShare,
      double contestedCrateShare,
      double emptyHandedShare,
      Map<String, Integer> builds,
      Map<String, Integer> results,
      Map<String, Integer> verdicts,
      long ticks) {}

  private final Setup setup;
  private final World world;
  private final List<String> teams;
  private final Map<String, Supplier<Bot>> entered = new LinkedHashMap<>();
  private final int[] wins;
  private final int[] seatWins;
  private final List<Integer> lengths = new ArrayList<>();
  private final Map<String, Integer> builds = new LinkedHashMap<>();
  private final Map<String, Integer> results = new TreeMap<>();
  private final Map<String, Integer> verdicts = new TreeMap<>();
  private final StuckMeter stuck = new StuckMeter();
  private final PlayMeter play = new PlayMeter();
  private int draws;
  private int losses;
  private int firstGame;

  /** In the bundled arena or mission that the setup names, between its {@code teams}. */
  public Tournament(Setup setup) {
    this(setup, Library.worldFor(setup));
  }

  public Tournament(Setup setup, World world) {
    this.setup = Stackmates.checked(setup);
    this.world = world;
    teams = setup.list("teams", "");
    if (teams.isEmpty()) {
      throw new BadInput("teams must name some bots, such as hard,easy.");
    }
    wins = new int[teams.size()];
    seatWins = new int[teams.size()];
    Recipe.ALL.forEach(recipe -> builds.put(recipe.id(), 0));
  }

  /** Gives a bot of your own a name that {@code teams} can use. */
  public Tournament enter(String name, Supplier<Bot> bot) {
    entered.put(name, bot);
    return this;
  }

  /** Plays so many more games, and gives the result of all that it has played. */
  public Result play(int games) {
    if (games < 1) {
      throw new BadInput("A tournament plays at least one game, not " + games + ".");
    }
    for (int game = 0; game < games; game++) {
      playNext();
    }
    return result();
  }

  /** Plays one more game, and gives its recording. */
  public Replay playNext() {
    int number = firstGame + lengths.size();
    int turn = Modes.of(setup).treatsSeatsAlike() ? number % teams.size() : 0;
    int seed = setup.number("seed", 1, Integer.MIN_VALUE, Integer.MAX_VALUE) + number;
    Stackmates game = Stackmates.start(seated(turn).with("seed", seed), world, entered);
    Replay replay = game.record();
    while (!game.ended()) {
      game.tick(List.of());
      stuck.watch(game.match());
      play.watch(game.match());
      for (Event event : game.match().events) {
        if (event instanceof Event.Opened opened) {
          builds.merge(opened.build().recipe().id(), 1, Integer::sum);
          results.merge(opened.result(), 1, Integer::sum);
        } else if (event instanceof Event.FieldBuilt stack) {
          results.merge(stack.result(), 1, Integer::sum);
        }
      }
    }
    count(game, turn);
    return replay;
  }

  /** A tournament of just one of this one's games, counted from 0. Any thread may ask for one. */
  public Tournament playApart(int game) {
    Tournament apart = new Tournament(setup, world);
    apart.entered.putAll(entered);
    apart.firstGame = game;
    apart.playNext();
    return apart;
  }

  /** Counts in the games that follow those played so far. */
  public Tournament add(Tournament later) {
    for (int team = 0; team < teams.size(); team++) {
      wins[team] += later.wins[team];
      seatWins[team] += later.seatWins[team];
    }
    lengths.addAll(later.lengths);
    later.builds.forEach((name, count) -> builds.merge(name, count, Integer::sum));
    later.results.forEach((name, count) -> results.merge(name, count, Integer::sum));
    later.verdicts.forEach((name, count) -> verdicts.merge(name, count, Integer::sum));
    stuck.add(later.stuck);
    play.add(later.play);
    draws += later.draws;
    losses += later.losses;
    return this;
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

  private void count(Stackmates game, int turn) {
    lengths.add(game.ticks());
    verdicts.merge(game.verdict(), 1, Integer::sum);
    boolean namedWon = false;
    for (Team team : game.match().winners) {
      if (team.index < teams.size()) {
        namedWon = true;
        seatWins[team.index]++;
        wins[Math.floorMod(team.index - turn, teams.size())]++;
      }
    }
    if (!namedWon && game.mission() != null) {
      losses++;
    } else if (!namedWon) {
      draws++;
    }
  }

  /** The result so far, once a game has been played. */
  public Result result() {
    return new Result(
        lengths.size(),
        Arrays.stream(wins).boxed().toList(),
        Arrays.stream(seatWins).boxed().toList(),
        draws,
        losses,
        PlayMeter.medianSeconds(lengths),
        stuck.share(),
        play.comebacks(),
        play.overtimeShare(),
        play.thefts(),
        play.firstHitSeconds(),
        play.fieldBuildShare(),
        play.contestedCrateShare(),
        play.emptyHandedShare(),
        new LinkedHashMap<>(builds),
        new TreeMap<>(results),
        new TreeMap<>(verdicts),
        lengths.stream().mapToLong(Integer::longValue).sum());
  }
}
