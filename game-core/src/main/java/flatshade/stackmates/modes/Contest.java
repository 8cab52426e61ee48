package flatshade.stackmates.modes;

import flatshade.engine.messages.Message;
import flatshade.engine.state.Fixed;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.rules.Mode;
import flatshade.stackmates.rules.Referee;
import flatshade.stackmates.state.Goal;
import flatshade.stackmates.state.MatchLedger;
import flatshade.stackmates.state.Site;
import flatshade.stackmates.state.Team;
import java.util.ArrayList;
import java.util.List;

/**
 * A mode that is won on points. Nobody is ever out: lost units come back, up to the size that the
 * team started with. A tie at the time limit plays on for a minute, and the next lead wins.
 */
abstract class Contest implements Mode {
  private static final double USUAL_RUN = 45;
  private static final int EXTRA_TICKS = 60 * Match.TICKS_PER_SECOND;

  /** In team order, if the mode has opened them. */
  @Fixed final List<Site> pens = new ArrayList<>();

  private final String id;

  private final int scoreToWin;
  private final List<List<Goal>> goals = new ArrayList<>();

  Contest(String id, int scoreToWin) {
    this.id = id;

    this.scoreToWin = scoreToWin;
  }

  /** Lays out what the mode is played with. */
  abstract void setOut(Referee referee);

  /** One tick of the mode's own rules. */
  abstract void play(Referee referee);

  abstract void addGoals(Team team, List<Goal> list);

  @Override
  public final void start(Referee referee) {
    referee.openAll();
    setOut(referee);
    refreshGoals(referee.match());
  }

  /** To be called whenever {@link #addGoals} would give another answer. */
  final void refreshGoals(Match match) {
    goals.clear();
    for (Team team : match.teams) {
      goals.add(new ArrayList<>());
      addGoals(team, goals.get(team.index));
    }
  }

  @Override
  public final void tick(Referee referee) {
    play(referee);
    Match match = referee.match();
    boolean reached = false;
    for (int i = 0; i < match.teams.size(); i++) {
      reached |= match.teams.get(i).score >= scoreToWin;
    }
    if (reached || match.timeIsUp()) {
      Team leader = Standings.leader(match, team -> team.score);
      if (leader != null) {
        referee.end(
            leader,
            reached
                ? Message.of("stackmates.modes.end.first-to", scoreToWin)
                : Message.of("stackmates.modes.end.ahead"));
      } else if (match.ticks >= match.limitTicks() + EXTRA_TICKS) {
        referee.end(null, Message.of("stackmates.modes.end.level"));
      } else if (match.ticks == match.limitTicks()) {
        referee.say(Message.of("stackmates.modes.next-point"));
      }
    }
  }

  @Override
  public final int reinforcesTo(Match match, Team team) {
    return Math.max(match.lineup.startSize(), Standings.people(match, team));
  }

  @Override
  public final String id() {
    return id;
  }

  @Override
  public final int seconds() {
    return 300;
  }

  @Override
  public final int scoreToWin() {
    return scoreToWin;
  }

  @Override
  public final List<Goal> goals(Team team) {
    return goals.get(team.index);
  }

  /**
   * How much further apart the first two pens are than in a usual arena; at least 1. What is timed
   * for a run between them grows by this.
   */
  final double roominess() {
    return Math.max(1, pens.get(0).distanceTo(pens.get(1)) / USUAL_RUN);
  }

  /** Opens every team's pen. */
  final void openPens(Referee referee) {
    for (Team team : referee.match().teams) {
      Place place = referee.match().arena.homes().get(team.index).pen();
      pens.add(referee.addSite(Site.Kind.PEN, place, team));
    }
  }

  @Override
  public void sync(MatchLedger ledger) {
    for (List<Goal> ofTeam : goals) {
      ledger.goals(ofTeam);
    }
  }
}
