package flatshade.stackmates;

import flatshade.engine.BadInput;
import flatshade.engine.Spelling;
import flatshade.engine.play.Command;
import flatshade.engine.play.Game;
import flatshade.engine.play.Replay;
import flatshade.engine.play.Setup;
import flatshade.engine.play.StateHash;
import flatshade.engine.state.Cache;
import flatshade.engine.state.Fixed;
import flatshade.engine.state.Ledger;
import flatshade.engine.state.Snapshot;
import flatshade.engine.state.Stateful;
import flatshade.engine.world.World;
import flatshade.stackmates.ai.Bots;
import flatshade.stackmates.ai.Scout;
import flatshade.stackmates.arena.Arena;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.Packs;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.missions.Difficulty;
import flatshade.stackmates.missions.Mission;
import flatshade.stackmates.modes.Modes;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.rules.Mode;
import flatshade.stackmates.rules.Pilot;
import flatshade.stackmates.state.Lineup;
import flatshade.stackmates.state.MatchLedger;
import flatshade.stackmates.state.Team;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A game of Stackmates: a {@link Match}, with a command from each person and a {@link Pilot} for
 * everyone else.
 *
 * <p>It starts from a {@link Setup} of these values, all optional:
 *
 * <ul>
 *   <li>{@code arena}, {@code mode}, {@code seed}, and {@code weapons} for another recipe set;
 *   <li>{@code teams}, such as {@code you,hard}: {@code you+you} seats two people on one team, and
 *       {@code idle} is a team that stands still;
 *   <li>{@code allies}, such as {@code 1+3,2+4};
 *   <li>{@code team-size}, {@code start-size}, and {@code seconds} for the time limit;
 *   <li>{@code at}, such as {@code 4,-10}, to start the first person somewhere else;
 *   <li>{@code perks} for the first team;
 *   <li>{@code mission} and its {@code difficulty}. Then {@code teams} names only the player's
 *       side.
 * </ul>
 */
public final class Stackmates implements Game, Stateful {
  public static final String RULES = "stackmates/6";

  /** Every name that a setup may have. */
  public static final List<String> SETUP_NAMES =
      List.of(
          "game",
          "arena",
          "mode",
          "seed",
          "weapons",
          "teams",
          "allies",
          "team-size",
          "start-size",
          "seconds",
          "at",
          "perks",
          "mission",
          "difficulty");

  @Fixed private final Setup setup;
  private final Match match;
  private final Bots bots;
  @Fixed private final int identity;

  /** One for each team. */
  final List<Pilot> pilots = new ArrayList<>();

  @Cache private @Nullable Replay recording;

  Stackmates(Setup setup, Match match, Map<String, Supplier<Bot>> entered) {
    this.setup = setup;
    this.match = match;
    bots = new Bots(match);
    for (Team team : match.teams) {
      Supplier<Bot> own = entered.get(team.player());
      if (own != null) {
        pilots.add(new BotPilot(own.get(), match, team, bots.navigatorFor(team)));
      } else {
        pilots.add(team.player().equals(Lineups.IDLE) ? Pilot.IDLE : bots.pilotFor(team));
      }
    }
    if (match.mode() instanceof Mission mission) {
      mission.consult(new Scout(match)::mayReach);
    }
    identity = Identity.of(match);
  }

  /**
   * Starts in a bundled arena or mission.
   *
   * @throws BadInput naming the value that cannot be used
   */
  public static Stackmates start(Setup setup) {
    return start(setup, Library.worldFor(setup));
  }

  /** Starts in any world, which may be an arena or a mission. */
  public static Stackmates start(Setup setup, World world) {
    return start(setup, world, Collections.emptyMap());
  }

  /** Starts with bots of your own, which {@code teams} may then name. Each team gets a new one. */
  public static Stackmates start(Setup setup, Map<String, Supplier<Bot>> bots) {
    return start(setup, Library.worldFor(setup), bots);
  }

  /** The same, in any world. */
  public static Stackmates start(Setup setup, World world, Map<String, Supplier<Bot>> bots) {
    for (String name : List.of("weapons", "mode", "teams", "perks")) {
      setup.list(name, "").forEach(Packs::openFor);
    }
    try {
      return setOut(setup, world, bots);
    } catch (BadInput refusal) {
      // A page tries again once it has them all, so that its advice lists every name.
      Packs.openAll();
      throw refusal;
    }
  }

  private static Stackmates setOut(Setup setup, World world, Map<String, Supplier<Bot>> bots) {
    Map<String, Supplier<Bot>> entered = new LinkedHashMap<>();
    for (Map.Entry<String, Supplier<Bot>> bot : bots.entrySet()) {
      entered.put(Lineups.nameForBot(bot.getKey()), bot.getValue());
    }
    Arena arena = Library.arenaOf(world);
    Mode mode;
    Lineup lineup;
    if (Mission.isMission(arena)) {
      Mission mission =
          new Mission(arena, Ids.read(setup, "difficulty", Difficulty.NORMAL, Difficulty.ALL));
      mode = mission;
      lineup = Lineups.read(setup, mission);
    } else {
      mode = Modes.of(setup);
      lineup = mode.recast(Lineups.read(setup, arena));
    }
    Lineups.insistOnPlayers(lineup, arena.content(), entered.keySet());
    return new Stackmates(
        setup, new Match(arena, lineup.with(Lineups.perks(setup, arena.content())), mode), entered);
  }

  /**
   * Gives back a setup that has no misspelt name. Starting a game passes over names that it does
   * not know, since a page's setup has others.
   *
   * @throws BadInput with the likely name
   */
  public static Setup checked(Setup setup) {
    for (String name : setup.names()) {
      if (!SETUP_NAMES.contains(name)) {
        throw new BadInput(
            "A setup has nothing called '" + name + "'" + Spelling.advice(name, SETUP_NAMES));
      }
    }
    return setup;
  }

  /** The rules and their state, for the page. Not part of the API: use {@link #observer}. */
  public Match match() {
    return match;
  }

  /** The mission being played, if this is one. Not part of the API. */
  public @Nullable Mission mission() {
    return match.mode() instanceof Mission mission ? mission : null;
  }

  /** Read-only views of everything in the match. */
  public Observer observer() {
    return new Observer(match, null);
  }

  /** What happened in the latest tick. */
  public List<Event> events() {
    return List.copyOf(match.events);
  }

  /** Why the match or the mission ended, in English; empty until it has. */
  public String verdict() {
    return match.verdict.toString();
  }

  @Override
  public void tick(List<Command> commands) {
    if (recording != null) {
      recording.add(commands);
    }
    match.tick(commands, pilots);
  }

  /**
   * Plays a tick whose commands are not yet certain. It decides nothing, so no knock-out, score or
   * ending has to be taken back; {@link #restore} the true game to go on from it. Not part of the
   * API.
   */
  public void guess(List<Command> commands) {
    match.guess(commands, pilots);
  }

  /** Plays to the end with nobody at the controls, and gives the winners. */
  public List<flatshade.stackmates.match.Team> playOut() {
    while (!ended()) {
      tick(List.of());
    }
    return observer().winners();
  }

  /**
   * A recording that grows with each tick, until the game is restored.
   *
   * @throws IllegalStateException if the game has already begun
   */
  public Replay record() {
    if (match.ticks > 0) {
      throw new IllegalStateException("A recording must start before the first tick.");
    }
    recording = new Replay(RULES, setup);
    return recording;
  }

  /** The whole match. Like a replay, it is tied to one build. */
  public byte[] snapshot() {
    return Snapshot.of(this, identity);
  }

  /**
   * Goes back, or on, to a snapshot of any game that was started with the same setup and world.
   *
   * @throws BadInput with the game as it was, if the snapshot is damaged or of another game
   */
  public void restore(byte[] snapshot) {
    try {
      Snapshot.restore(this, identity, snapshot);
    } catch (BadInput refusal) {
      // Going back from half-way may have given an id a new object.
      List<Event> latest = events();
      match.rebuildCaches();
      match.events.addAll(latest);
      throw refusal;
    }
    match.rebuildCaches();
    recording = null;
  }

  @Override
  public String rules() {
    return RULES;
  }

  @Override
  public int ticksPerSecond() {
    return Match.TICKS_PER_SECOND;
  }

  @Override
  public int ticks() {
    return match.ticks;
  }

  @Override
  public boolean ended() {
    return match.ended;
  }

  @Override
  public void addTo(StateHash hash) {
    sync(hash);
  }

  @Override
  public void sync(Ledger ledger) {
    MatchLedger withReferences = new MatchLedger(ledger, match);
    match.sync(withReferences);
    bots.sync(withReferences);
    for (Pilot pilot : pilots) {
      pilot.sync(withReferences);
    }
    withReferences.finish();
  }
}
