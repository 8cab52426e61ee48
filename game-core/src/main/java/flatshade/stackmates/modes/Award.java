package flatshade.stackmates.modes;

import flatshade.engine.messages.Message;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.Stat;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Team;
import java.util.ArrayList;
import java.util.List;

/**
 * A joke award for the results screen, for the team that did most of something.
 *
 * @param count how much of the stat the team had
 */
public record Award(Team team, Stat stat, int count) {
  private static final int MOST_AWARDS = 3;

  /** An award, and the least of its stat that deserves it. */
  private record Trophy(Stat stat, int least) {}

  private static final List<Trophy> TROPHIES =
      List.of(
          new Trophy(Stat.FRIENDLY_DAMAGE, 25),
          new Trophy(Stat.THEFTS, 2),
          new Trophy(Stat.RUN_OVER, 2),
          new Trophy(Stat.SPLASHES, 1),
          new Trophy(Stat.BONKS, 1),
          new Trophy(Stat.REPAIRS, 3),
          new Trophy(Stat.CRATES_BROKEN, 5),
          new Trophy(Stat.JUMPS, 40),
          new Trophy(Stat.KICKS, 50),
          new Trophy(Stat.LOSSES, 8),
          new Trophy(Stat.CRATES_STACKED, 30));

  /** The few most deserved awards of a match, shared out so that one team does not get them all. */
  public static List<Award> of(Match match) {
    List<Award> awards = new ArrayList<>();
    List<Trophy> left = new ArrayList<>(TROPHIES);
    while (awards.size() < MOST_AWARDS) {
      Trophy best = null;
      Team winner = null;
      double bestMerit = 0;
      for (Trophy trophy : left) {
        Team team = mostOf(match, trophy.stat());
        double merit = (double) team.stat(trophy.stat()) / trophy.least();
        double discounted = merit / (1 + 3 * heldBy(team, awards));
        if (merit >= 1 && discounted > bestMerit) {
          best = trophy;
          winner = team;
          bestMerit = discounted;
        }
      }
      if (best == null || winner == null) {
        break;
      }
      left.remove(best);
      awards.add(new Award(winner, best.stat(), winner.stat(best.stat())));
    }
    return awards;
  }

  private static Team mostOf(Match match, Stat stat) {
    Team most = match.teams.get(0);
    for (Team team : match.teams) {
      most = team.stat(stat) > most.stat(stat) ? team : most;
    }
    return most;
  }

  private static int heldBy(Team team, List<Award> awards) {
    int held = 0;
    for (Award award : awards) {
      held += award.team() == team ? 1 : 0;
    }
    return held;
  }

  public Message title() {
    return Message.of("stackmates.names.award." + Ids.of(stat));
  }
}
