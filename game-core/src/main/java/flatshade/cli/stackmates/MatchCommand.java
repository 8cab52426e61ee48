package flatshade.cli.stackmates;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import flatshade.BundledWorlds;
import flatshade.cli.io.Output;
import flatshade.cli.io.OutputFile;
import flatshade.cli.io.UserFiles;
import flatshade.cli.io.WorldLink;
import flatshade.cli.io.WorldSource;
import flatshade.engine.BadInput;
import flatshade.engine.Names;
import flatshade.engine.play.Replay;
import flatshade.engine.play.Setup;
import flatshade.engine.world.text.syntax.TextDecoder;
import flatshade.stackmates.Library;
import flatshade.stackmates.Tournament;
import flatshade.stackmates.rules.Match;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Plays Stackmates between bots, with no picture. */
@Command(name = "match", description = "Play Stackmates between bots, and count the results.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class MatchCommand implements Callable<Integer> {
  private static final int MOST_GAMES = 1_000_000;

  @Mixin private Output output;

  @Option(
      names = "--teams",
      required = true,
      paramLabel = "BOT,BOT",
      description =
          "Two to four of easy, normal, hard, beginner, idle and only-RECIPE; one for a mission.")
  private String teams;

  @Option(
      names = "--arena",
      paramLabel = "A",
      description = "A bundled arena, a world file or a link.")
  private String arena = "";

  @Option(names = "--mode", paramLabel = "M", description = "The default is last-team.")
  private String mode = "";

  @Option(
      names = "--mission",
      paramLabel = "M",
      description = "A bundled one, a world file or a link.")
  private String mission = "";

  @Option(names = "--difficulty", paramLabel = "D", description = "A mission's.")
  private String difficulty = "";

  @Option(names = "--allies", paramLabel = "1+3,2+4", description = "By their place in --teams.")
  private String allies = "";

  @Option(names = "--weapons", paramLabel = "SET", description = "In place of the arena's.")
  private String weapons = "";

  @Option(names = "--team-size", paramLabel = "N", description = "The most units in a team.")
  private String teamSize = "";

  @Option(names = "--start-size", paramLabel = "N", description = "The units that it starts with.")
  private String startSize = "";

  @Option(names = "--seconds", paramLabel = "N", description = "In place of the usual time limit.")
  private String seconds = "";

  @Option(names = "--games", paramLabel = "N", description = "Seats rotate from game to game.")
  private int games = 1;

  @Option(names = "--seed", paramLabel = "N", description = "The first game's; each adds 1.")
  private int seed = 1;

  @Option(names = "--record", paramLabel = "FILE", description = "Save a replay of the first game.")
  private @Nullable String record;

  @Option(
      names = "--bot",
      paramLabel = "NAME=CLASS",
      description = "A Bot of your own, for --teams to name.")
  private Map<String, String> bots = new LinkedHashMap<>();

  @Option(
      names = "--bot-path",
      paramLabel = "PATH",
      description = "A folder of classes, or a jar, that holds it.")
  private List<String> botPath = new ArrayList<>();

  @Override
  public Integer call() {
    Setup setup = setup();
    List<String> names = setup.list("teams", "");
    check(names);
    WorldSource own = ownWorld();
    if (own != null) {
      setup = setup.with("arena", "").with("mission", "");
    }
    Tournament tournament =
        new Tournament(setup, own == null ? Library.worldFor(setup) : own.world());
    OwnBots.load(bots, botPath).forEach(tournament::enter);
    long start = System.nanoTime();
    Replay replay = tournament.playNext();
    if (record != null) {
      OutputFile.REPLAY.write(
          record, (own == null ? replay : carrying(own, replay)).toText().getBytes(UTF_8));
    }
    // A bot of the user's own may keep things in static fields.
    IntStream rest =
        bots.isEmpty() ? IntStream.range(1, games).parallel() : IntStream.range(1, games);
    rest.mapToObj(tournament::playApart).reduce(Tournament::add).ifPresent(tournament::add);
    Tournament.Result result = tournament.result();
    long ticksPerSecond = (long) (result.ticks() * 1e9 / Math.max(System.nanoTime() - start, 1));
    if (output.wantsJson()) {
      JsonObject json = new Gson().toJsonTree(result).getAsJsonObject();
      json.addProperty("ticksPerSecond", ticksPerSecond);
      output.json(json);
    } else {
      print(names, result, ticksPerSecond);
    }
    return 0;
  }

  /** A world that is not bundled goes into its recording, as a link. */
  private static Replay carrying(WorldSource world, Replay played) {
    Replay whole =
        new Replay(played.rules(), played.setup().with("world", WorldLink.fragment(world.text())));
    played.forEach(whole::add);
    return whole;
  }

  private Setup setup() {
    return Setup.EMPTY
        .with("game", "stackmates")
        .with("arena", arena)
        .with("mode", mode)
        .with("mission", mission)
        .with("difficulty", difficulty)
        .with("teams", teams)
        .with("allies", allies)
        .with("weapons", weapons)
        .with("team-size", teamSize)
        .with("start-size", startSize)
        .with("seconds", seconds)
        .with("seed", seed);
  }

  private void check(List<String> names) {
    if (games < 1 || games > MOST_GAMES) {
      throw new BadInput("--games must be from 1 to " + MOST_GAMES + ", not " + games + ".");
    }
    if (record != null && !bots.isEmpty()) {
      throw new BadInput("A replay holds no bot, so --record cannot go with --bot.");
    }
    if (names.isEmpty()) {
      throw new BadInput("--teams must name some bots, such as hard,easy.");
    }
    if (names.stream().anyMatch(name -> name.toLowerCase(Locale.ROOT).matches("you\\b.*"))) {
      throw new BadInput("Nobody is at the controls here, so \"you\" cannot play. Try beginner.");
    }
    if (!mission.isEmpty() && (names.size() > 1 || !arena.isEmpty() || !mode.isEmpty())) {
      throw new BadInput("A mission brings its own arena, goals and enemies. Name just one team.");
    }
  }

  /** Null for a bundled name, or for none. */
  private @Nullable WorldSource ownWorld() {
    String name = mission.isEmpty() ? arena : mission;
    boolean bundled = name.isEmpty() || BundledWorlds.names().contains(Names.fold(name));
    WorldSource source = bundled ? null : WorldSource.find(name);
    if (source == null && (name.contains(".") || name.contains("/") || name.contains("\\"))) {
      return new WorldSource(name, TextDecoder.decode(name, UserFiles.read(name)));
    }
    return source;
  }

  private void print(List<String> names, Tournament.Result result, long ticksPerSecond) {
    for (int i = 0; i < names.size(); i++) {
      row(names.get(i), "won %d of %d", result.wins().get(i), result.games());
    }
    if (result.losses() > 0) {
      row("Lost", "%d", result.losses());
    }
    row("Drawn", "%d", result.draws());
    if (names.size() > 1) {
      row("Wins by seat", "%s", result.seatWins().toString().replaceAll("[\\[\\]]", ""));
    }
    row("Median length", "%.0f s", result.medianSeconds());
    row("Stuck", "%.2f%% of the time", result.stuckShare() * 100);
    row("Comebacks", "%.0f%% of decided games", result.comebacks() * 100);
    row("Overtime", "%.0f%% of games", result.overtimeShare() * 100);
    row("First hit", "%.0f s", result.firstHitSeconds());
    row("Thefts", "%.1f a game", result.thefts());
    row("In the field", "%.0f%% of builds", result.fieldBuildShare() * 100);
    row("Contested", "%.0f%% of crates stacked", result.contestedCrateShare() * 100);
    row("Empty-handed", "%.0f%% of the time", result.emptyHandedShare() * 100);
    row("Built", "%s", counts(result.builds()));
    row("Results", "%s", counts(result.results()));
    result.verdicts().forEach((verdict, count) -> row("Ended", "%d: %s", count, verdict));
    row("Speed", "%d times real time", ticksPerSecond / Match.TICKS_PER_SECOND);
  }

  private static String counts(Map<String, Integer> counts) {
    return counts.entrySet().stream()
        .map(each -> each.getKey() + " " + each.getValue())
        .collect(Collectors.joining(", "));
  }

  private void row(String label, String format, Object... values) {
    output.line(String.format("%-16s", label) + String.format(Locale.ROOT, format, values));
  }
}
