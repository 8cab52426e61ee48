package flatshade.e2e.bench;

import flatshade.engine.play.Setup;
import flatshade.stackmates.Library;
import flatshade.stackmates.Tournament;
import flatshade.stackmates.pad.Recipe;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Plays hard bots on each arena, and prints a row of each table in docs/bots.md as it goes. */
public final class Balance {
  private static final List<String> SCORED = List.of("posts", "roundup", "bomb-ball");
  private static final int MOST_BUILT = 3;

  /** Tune an arena on other seeds than these, or its figures will flatter it. */
  private static final int FIRST_SEED = 10_001;

  /** Who defends in hold-out: the same bot, with and without building in the field. */
  private static final List<String> DEFENDERS = List.of("hard", "no-field");

  private static final Pattern WAVE = Pattern.compile("\\d+");

  private Balance() {}

  /**
   * Takes the games of last-team, of each scored mode and of hold-out, then arenas; all optional.
   */
  public static void main(String[] arguments) {
    int games = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 100;
    int scoredGames = arguments.length > 1 ? Integer.parseInt(arguments[1]) : 20;
    int holdOutGames = arguments.length > 2 ? Integer.parseInt(arguments[2]) : 5;
    List<String> arenas =
        arguments.length > 3
            ? List.of(arguments).subList(3, arguments.length)
            : Library.ids(Library.arenas());
    for (String arena : arenas) {
      if (games > 0) {
        Tournament.Result result = play(arena, "last-team", "hard", games);
        System.out.println(
            "limits | `%s` | %.0f%% | %.0f s | %.0f%% | %.0f%% | %.1f%% | %d |"
                .formatted(
                    arena,
                    100.0 * Collections.max(result.seatWins()) / games,
                    result.medianSeconds(),
                    100 * result.overtimeShare(),
                    100 * result.comebacks(),
                    100 * result.stuckShare(),
                    result.draws()));
        System.out.println(
            "builds | `%s` | %s | %s |".formatted(arena, crateShares(result), mostBuilt(result)));
      }
      if (scoredGames > 0) {
        System.out.println(
            "scored | `%s` | %s |"
                .formatted(
                    arena,
                    SCORED.stream()
                        .map(mode -> summary(play(arena, mode, "hard", scoredGames)))
                        .collect(Collectors.joining(" | "))));
      }
      if (holdOutGames > 0) {
        System.out.println(
            "hold-out | `%s` | %s |"
                .formatted(
                    arena,
                    DEFENDERS.stream()
                        .map(bot -> waves(play(arena, "hold-out", bot, holdOutGames)))
                        .collect(Collectors.joining(" | "))));
      }
    }
  }

  private static Tournament.Result play(String arena, String mode, String bot, int games) {
    return new Tournament(
            Setup.EMPTY
                .with("teams", bot + ",hard")
                .with("seed", FIRST_SEED)
                .with("arena", arena)
                .with("mode", mode))
        .play(games);
  }

  /** Of the crates that went into builds on a pad, each recipe's share. */
  private static String crateShares(Tournament.Result result) {
    Map<Recipe, Integer> crates = new LinkedHashMap<>();
    Recipe.ALL.forEach(
        recipe ->
            crates.put(recipe, result.builds().getOrDefault(recipe.id(), 0) * recipe.crates()));
    double all = crates.values().stream().mapToInt(Integer::intValue).sum();
    return crates.values().stream()
        .map(count -> "%.0f".formatted(100 * count / all))
        .collect(Collectors.joining(" | "));
  }

  /** Whatever their ingredients. */
  private static String mostBuilt(Tournament.Result result) {
    Map<String, Integer> plain = new TreeMap<>();
    result
        .results()
        .forEach((name, count) -> plain.merge(name.replaceAll("\\+.*", ""), count, Integer::sum));
    return plain.entrySet().stream()
        .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
        .map(Map.Entry::getKey)
        .filter(name -> !name.equals("rivet"))
        .limit(MOST_BUILT)
        .collect(Collectors.joining(", "));
  }

  /** The mean number of waves survived, and the games won. A verdict's first number is its wave. */
  private static String waves(Tournament.Result result) {
    int won = result.seatWins().get(0);
    int reached = 0;
    for (Map.Entry<String, Integer> verdict : result.verdicts().entrySet()) {
      String wave = WAVE.matcher(verdict.getKey()).results().findFirst().orElseThrow().group();
      reached += Integer.parseInt(wave) * verdict.getValue();
    }
    int lost = result.games() - won;
    return "%.1f, %d won".formatted((double) (reached - lost) / result.games(), won);
  }

  private static String summary(Tournament.Result result) {
    int onScore =
        result.verdicts().entrySet().stream()
            .filter(each -> each.getKey().startsWith("First to"))
            .mapToInt(Map.Entry::getValue)
            .sum();
    return "%d–%d, %d on score, %.0f s, %.1f%%"
        .formatted(
            result.seatWins().get(0),
            result.seatWins().get(1),
            onScore,
            result.medianSeconds(),
            100 * result.stuckShare());
  }
}
