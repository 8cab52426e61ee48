package flatshade.stackmates.modes;

import flatshade.stackmates.arena.Place;
import flatshade.stackmates.match.Goal;
import flatshade.stackmates.match.Match;
import flatshade.stackmates.match.Mode;
import flatshade.stackmates.match.Referee;
import flatshade.stackmates.match.Site;
import flatshade.stackmates.match.Team;
import java.util.ArrayList;
import java.util.List;

/**
 * A mode that is won on points. Nobody is ever out: lost units come back, up to the size that the
 * team started with. A tie at the time limit plays on for a minute, and the next lead wins.
 */
abstract class Contest implements Mode {
  private static final int EXTRA_TICKS = 60 * Match.TICKS_PER_SECOND;

  private final String id;
  private final String title;
  private final String goalText;
  private final int scoreToWin;
  private final List<List<Goal>> goals = new ArrayList<>();

  Contest(String id, String title, String goalText, int scoreToWin) {
    this.id = id;
    this.title = title;
    this.goalText = goalText;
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
    for (Team team : match.teams()) {
      goals.add(new ArrayList<>());
      addGoals(team, goals.get(team.index()));
    }
  }

  @Override
  public final void tick(Referee referee) {
    play(referee);
    Match match = referee.match();
    boolean reached = false;
    for (int i = 0; i < match.teams().size(); i++) {
      reached |= match.teams().get(i).score() >= scoreToWin;
    }
    if (reached || match.timeIsUp()) {
      Team leader = Standings.leader(match, Team::score);
      if (leader != null) {
        referee.end(leader, reached ? "First to " + scoreToWin : "Ahead when time ran out");
      } else if (match.ticks() >= match.limitTicks() + EXTRA_TICKS) {
        referee.end(null, "Level after extra time");
      } else if (match.ticks() == match.limitTicks()) {
        referee.say("Scores level: the next point wins");
      }
    }
  }

  @Override
  public final int reinforcesTo(Match match, Team team) {
    return Math.max(match.lineup().startSize(), Standings.people(match, team));
  }

  @Override
  public final String id() {
    return id;
  }

  @Override
  public final String title() {
    return title;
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
    return goals.get(team.index());
  }

  @Override
  public final String goalText(Team team) {
    return goalText;
  }

  /** Opens every team's pen, and gives them in team order. */
  static List<Site> openPens(Referee referee) {
    List<Site> pens = new ArrayList<>();
    for (Team team : referee.match().teams()) {
      Place place = referee.match().arena().homes().get(team.index()).pen();
      pens.add(referee.addSite(Site.Kind.PEN, place, team));
    }
    return pens;
  }
}
