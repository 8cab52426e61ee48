package flatshade.stackmates.modes;

import flatshade.engine.math.Numbers;
import flatshade.engine.messages.Message;
import flatshade.engine.world.Row;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.rules.Mode;
import flatshade.stackmates.rules.Referee;
import flatshade.stackmates.rules.combat.Relief;
import flatshade.stackmates.state.Goal;
import flatshade.stackmates.state.MatchLedger;
import flatshade.stackmates.state.Structure;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Unit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The last side with a unit or a base wins. In the final minutes every base crumbles. */
final class LastTeam implements Mode {
  private static final List<Goal> GOALS = List.of(Goal.DEFEAT_ALL);

  /**
   * Enough that a beaten team can both fetch and stack. A base that has rallied has only one to
   * send.
   */
  private static final int FREE_CREW = 2;

  /** A whole base takes this long to crumble in overtime, which is the last third of the match. */
  private static final int CRUMBLE_SECONDS = 75;

  private static final int MOST_HEALTH = 20_000;

  /** An arena's row for this mode can set its time limit, its bases' health and their relief. */
  private int seconds = 360;

  @Override
  public String id() {
    return "last-team";
  }

  @Override
  public int seconds() {
    return seconds;
  }

  @Override
  public void start(Referee referee) {
    referee.openAll();
    Match match = referee.match();
    Row pace = match.arena.row(id());
    if (pace != null) {
      pace.allowOptions(
          0, List.of("health", "seconds", "reinforcement-ticks", "crew", "vehicles", "supplies"));
      seconds = pace.option("seconds", 10, 3600, seconds);
      int usual = match.balance.baseHealth;
      int health = pace.option("health", CRUMBLE_SECONDS, MOST_HEALTH, usual);
      for (Structure base : match.structures) {
        // In proportion, so that a perk which strengthens a base still does.
        referee.setHealth(base, Numbers.round((double) base.maxHealth * health / usual));
      }
    }
  }

  @Override
  public Relief relief(Match match) {
    Row pace = match.arena.row(id());
    Relief usual = Relief.usual(match.balance);
    return pace == null ? usual : usual.changedBy(pace);
  }

  @Override
  public int reinforcesTo(Match match, Team team) {
    Structure base = team.base;
    if (base == null || base.wrecked) {
      return 0;
    }
    int crew = base.ralliesLeft > 0 ? Math.min(FREE_CREW, match.lineup.startSize()) : 1;
    return Math.max(crew, Standings.people(match, team));
  }

  @Override
  public void tick(Referee referee) {
    Match match = referee.match();
    if (match.ticks == match.limitTicks() * 2 / 3) {
      referee.startOvertime();
    }
    Team survivor = null;
    boolean contested = false;
    for (int i = 0; i < match.teams.size(); i++) {
      Team team = match.teams.get(i);
      crumble(referee, team.base);
      if (!team.out && team.size() == 0 && !team.baseStands()) {
        referee.knockOut(team);
      } else if (!team.out) {
        contested |= survivor != null && !survivor.isAlliedWith(team);
        survivor = team;
      }
    }
    if (!contested) {
      referee.end(
          survivor,
          survivor == null
              ? Message.of("stackmates.modes.end.nobody")
              : Message.of("stackmates.modes.end.last-team"));
    } else if (match.timeIsUp()) {
      referee.end(
          Standings.leader(match, team -> strength(match, team)),
          Message.of("stackmates.modes.end.strongest"));
    }
  }

  private static void crumble(Referee referee, @Nullable Structure base) {
    Match match = referee.match();
    if (base != null && match.overtime && match.ticks % Match.TICKS_PER_SECOND == 0) {
      referee.wear(base, base.maxHealth / CRUMBLE_SECONDS);
    }
  }

  /** All the health that a team and its allies have left. */
  private static int strength(Match match, Team team) {
    int total = 0;
    for (Unit unit : match.units) {
      total += unit.isEnemyOf(team) ? 0 : unit.health;
    }
    for (Structure base : match.structures) {
      total += base.alive() && !base.isEnemyOf(team) ? base.health : 0;
    }
    return total;
  }

  @Override
  public List<Goal> goals(Team team) {
    return GOALS;
  }

  @Override
  public void sync(MatchLedger ledger) {
    seconds = ledger.count("seconds", seconds);
  }
}
