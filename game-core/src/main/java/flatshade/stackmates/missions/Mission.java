package flatshade.stackmates.missions;

import flatshade.engine.BadInput;
import flatshade.engine.messages.Message;
import flatshade.engine.state.Cache;
import flatshade.engine.state.Fixed;
import flatshade.engine.world.Row;
import flatshade.stackmates.arena.Arena;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.rules.Mode;
import flatshade.stackmates.rules.Referee;
import flatshade.stackmates.state.Goal;
import flatshade.stackmates.state.Lineup;
import flatshade.stackmates.state.MatchLedger;
import flatshade.stackmates.state.Structure;
import flatshade.stackmates.state.Team;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A mission, read from a world's rows and played as a mode. The player is the first team, the
 * rivals are all allied, and the player's allies come last. One instance serves one match.
 */
public final class Mission implements Mode {
  private static final List<String> OTHER_ROWS =
      List.of(
          "arena",
          "theme",
          "weapons",
          "favours",
          "last-team",
          "briefing",
          "introduces",
          "seconds",
          "rich-drops",
          "player",
          "rival",
          "ally",
          "goal",
          "medal",
          "debriefing",
          "strike",
          "weakness",
          "solution");
  private static final List<Goal> ALLY_GOALS = List.of(Goal.DEFEAT_ALL);
  private static final int DEFAULT_SECONDS = 600;
  private static final Message DEAD_END = Message.of("stackmates.modes.mission.dead-end");

  /** A dead end is told of after the first, and is lost after the second: it may be misjudged. */
  private static final int SECONDS_TO_TELL = 2;

  private static final int SECONDS_TO_LOSE = 17;

  final Cast cast = new Cast();
  final GoalSequence sequence;

  private final Timetable timetable;
  private final Arena arena;
  private final Difficulty difficulty;
  @Fixed private final List<Side> sides = new ArrayList<>();
  private final @Nullable Medal medal;
  private final int seconds;
  private final boolean richDrops;

  @Cache private Ways ways = (unit, place, range) -> true;

  private int people;

  /** For how long a puzzle has been at a dead end. */
  private int stuckSeconds;

  /** Whether a world is a mission: it is if it has a goal. */
  public static boolean isMission(Arena arena) {
    return arena.row("goal") != null;
  }

  /**
   * Reads and checks every row.
   *
   * @throws BadInput with the file and line of the first mistake
   */
  public Mission(Arena arena, Difficulty difficulty) {
    this.arena = arena;
    this.difficulty = difficulty;
    List<Row> rows = arena.rows();
    readSides(rows);
    nameBases();
    sequence = new GoalSequence(rows, arena);
    timetable = new Timetable(rows, arena, sides.size(), sequence.stageCount(), cast);
    sequence.link(cast, timetable);
    Row medalRow = arena.row("medal");
    medal = medalRow == null ? null : new Medal(medalRow, cast);
    Row limit = arena.row("seconds");
    seconds = limit == null ? DEFAULT_SECONDS : limit.whole(0, 10, 3600);
    Row rich = arena.row("rich-drops");
    richDrops = rich == null || Options.isOn(rich, 0);
  }

  private void readSides(List<Row> rows) {
    Row player = Row.first(rows, "player");
    sides.add(Side.read(player == null ? Row.of("player") : player, arena));
    List<Row> others = new ArrayList<>(Row.all(rows, "rival"));
    if (others.isEmpty()) {
      others.add(Row.of("rival", "base", "off"));
    }
    others.addAll(Row.all(rows, "ally"));
    for (Row other : others) {
      if (sides.size() == arena.homes().size()) {
        throw other.fault("the arena has room for only " + sides.size() + " teams");
      }
      sides.add(Side.read(other, arena));
    }
  }

  private void nameBases() {
    for (int i = 0; i < sides.size(); i++) {
      if (sides.get(i).hasBase() && !sides.get(i).isAlly()) {
        cast.declare(i == 0 ? Cast.HOME : Cast.RIVAL_BASES);
      }
    }
  }

  /** Every keyword that Stackmates reads from a world's rows. */
  public static List<String> keywords() {
    List<String> keywords = new ArrayList<>(OTHER_ROWS);
    keywords.addAll(Ids.all(Arrival.Kind.ALL));
    keywords.addAll(Content.KEYWORDS);
    return keywords;
  }

  /**
   * The teams for this mission, with someone on the player's side.
   *
   * @param limit seconds; 0 for the mission's own
   */
  public Lineup lineup(Lineup.Entrant player, int limit, int seed) {
    List<Lineup.Entrant> teams = new ArrayList<>(List.of(player));
    for (int i = 1; i < sides.size(); i++) {
      Side side = sides.get(i);
      String bot = side.isAlly() ? side.skill() : difficulty.shift(side.skill(), arena.content());
      teams.add(new Lineup.Entrant(bot, 0, side.isAlly() ? 0 : 1));
    }
    return new Lineup(
        teams, sides.get(0).size(), sides.get(0).units(), arena.weapons(), limit, seed, null);
  }

  /** Its lines of briefing. */
  public List<String> briefing() {
    Row row = arena.row("briefing");
    return row == null ? List.of() : row.values();
  }

  /** The lines that follow a win, if there are any. */
  public List<String> debriefing() {
    Row row = arena.row("debriefing");
    return row == null ? List.of() : row.values();
  }

  /** The class, weapon or idea that is new here; empty if it names none. */
  public String introduces() {
    Row row = arena.row("introduces");
    return row == null ? "" : String.join(" ", row.values());
  }

  /** The optional goal; empty if it has none. */
  public String medalText() {
    return medal == null ? "" : medal.text;
  }

  /** Whether the optional goal is met as things stand. It counts only if the mission is won. */
  public boolean medalMet(Match match) {
    return medal != null && medal.isMet(match);
  }

  public boolean won(Match match) {
    return match.winners.contains(match.teams.get(0));
  }

  @Override
  public String id() {
    return "mission";
  }

  @Override
  public Message title() {
    return Message.verbatim(arena.world().name());
  }

  @Override
  public int seconds() {
    return seconds;
  }

  @Override
  public void start(Referee referee) {
    Match match = referee.match();
    people = match.seats.size();
    for (Team team : match.teams) {
      sides.get(team.index).setOut(referee, team, team.index == 0 ? people : 0);
      Structure base = team.base;
      if (base != null && !sides.get(team.index).isAlly()) {
        cast.add(team.index == 0 ? Cast.HOME : Cast.RIVAL_BASES, base);
      }
    }
    if (richDrops) {
      referee.openRichZones();
    }
    sequence.begin(referee, timetable);
    tick(referee);
  }

  @Override
  public void tick(Referee referee) {
    timetable.tick(referee, this);
    sequence.tick(referee, timetable);
    Match match = referee.match();
    if (sides.get(0).puzzling() && !match.ended && match.ticks % Match.TICKS_PER_SECOND == 0) {
      watchForDeadEnd(referee);
    }
  }

  private void watchForDeadEnd(Referee referee) {
    Match match = referee.match();
    boolean stuck =
        !timetable.bringsMore(match) && new DeadEnd(match, sequence.needs(), ways).isReached();
    stuckSeconds = stuck ? stuckSeconds + 1 : 0;
    if (stuckSeconds == SECONDS_TO_TELL) {
      referee.say(DEAD_END);
    } else if (stuckSeconds == SECONDS_TO_LOSE) {
      referee.end(match.teams.get(1), DEAD_END);
    }
  }

  /** Lets a puzzle see when what it needs is out of reach. */
  public void consult(Ways routes) {
    ways = routes;
  }

  int scale(int count) {
    return difficulty.scale(count, people);
  }

  @Override
  public int reinforcesTo(Match match, Team team) {
    if (!team.baseStands()) {
      return 0;
    }
    return team.index == 0
        ? Math.max(1, match.seats.size())
        : Math.min(1, sides.get(team.index).units());
  }

  @Override
  public List<Goal> goals(Team team) {
    return team.index == 0 ? sequence.goals : team.side() == 0 ? ALLY_GOALS : sequence.rivalGoals;
  }

  @Override
  public Message goalText(Team team) {
    return stuckSeconds < SECONDS_TO_TELL
        ? sequence.describe()
        : MissionGoal.withTimeLeft(DEAD_END, SECONDS_TO_LOSE - stuckSeconds);
  }

  @Override
  public void sync(MatchLedger ledger) {
    people = ledger.number("people", people);
    stuckSeconds = ledger.number("stuck-seconds", stuckSeconds);
    cast.sync(ledger);
    sequence.sync(ledger);
    timetable.sync(ledger);
  }

  public Difficulty difficulty() {
    return difficulty;
  }
}
