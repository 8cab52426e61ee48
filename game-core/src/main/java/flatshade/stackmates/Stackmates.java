package flatshade.stackmates;

import flatshade.engine.play.Command;
import flatshade.engine.play.Game;
import flatshade.engine.play.Setup;
import flatshade.engine.play.StateHash;
import flatshade.engine.world.World;
import flatshade.stackmates.arena.Arena;
import flatshade.stackmates.bots.Bots;
import flatshade.stackmates.match.Match;
import flatshade.stackmates.match.Pilot;
import flatshade.stackmates.match.Team;
import flatshade.stackmates.missions.Difficulty;
import flatshade.stackmates.missions.Mission;
import flatshade.stackmates.modes.Modes;
import flatshade.stackmates.tables.Ids;
import java.util.ArrayList;
import java.util.List;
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
 *   <li>{@code mission} and its {@code difficulty}. Then {@code teams} names only the player's
 *       side.
 * </ul>
 */
public final class Stackmates implements Game {
  public static final String RULES = "stackmates/3";

  /** Makes the pilot of one team. */
  public interface Pilots {
    /**
     * Called once for each team that is not idle.
     *
     * @throws BadInput if it does not know the team's {@linkplain Team#player player}
     */
    Pilot create(Match match, Team team);
  }

  private final Match match;
  private final List<Pilot> pilots = new ArrayList<>();

  /** A game in any mode, with any pilots. */
  public Stackmates(Match match, Pilots makePilot) {
    this.match = match;
    for (Team team : match.teams()) {
      Pilot pilot = team.player().equals(Lineups.IDLE) ? Pilot.IDLE : makePilot.create(match, team);
      pilots.add(pilot);
    }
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
    return start(setup, world, new Bots()::pilotFor);
  }

  public static Stackmates start(Setup setup, World world, Pilots pilots) {
    Arena arena = Library.arenaOf(world);
    if (Mission.isMission(arena)) {
      Mission mission =
          new Mission(arena, Ids.read(setup, "difficulty", Difficulty.NORMAL, Difficulty.ALL));
      return new Stackmates(new Match(arena, Lineups.read(setup, mission), mission), pilots);
    }
    return new Stackmates(new Match(arena, Lineups.read(setup, arena), Modes.of(setup)), pilots);
  }

  public Match match() {
    return match;
  }

  /** The mission being played, if this is one. */
  public @Nullable Mission mission() {
    return match.mode() instanceof Mission mission ? mission : null;
  }

  @Override
  public void tick(List<Command> commands) {
    match.tick(commands, pilots);
  }

  /** Plays to the end with nobody at the controls, and gives the winners. */
  public List<Team> playOut() {
    while (!ended()) {
      tick(List.of());
    }
    return match.winners();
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
    return match.ticks();
  }

  @Override
  public boolean ended() {
    return match.ended();
  }

  @Override
  public void addTo(StateHash hash) {
    match.addTo(hash);
    for (Pilot pilot : pilots) {
      pilot.addTo(hash);
    }
  }
}
