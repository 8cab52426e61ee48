package flatshade.stackmates.missions;

import flatshade.stackmates.content.TeamColour;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.rules.Referee;
import flatshade.stackmates.state.MatchLedger;
import flatshade.stackmates.state.Site;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Unit;
import org.jspecify.annotations.Nullable;

/**
 * How far each team has got with something that rivals can race for: time held, crates or builds.
 */
final class Quota {
  private final int[] counts = new int[TeamColour.ALL.size()];
  private final int[] builtBefore = new int[TeamColour.ALL.size()];

  void begin(Match match, @Nullable Recipe recipe) {
    for (int i = 0; recipe != null && i < match.teams.size(); i++) {
      builtBefore[i] = match.teams.get(i).built(recipe);
    }
  }

  int of(Team team) {
    return counts[team.index];
  }

  /** The rival who has got furthest. */
  Team leadingRival(Match match) {
    Team leader = match.teams.get(1);
    for (int i = 2; i < match.teams.size(); i++) {
      Team team = match.teams.get(i);
      leader = team.side() != 0 && of(team) > of(leader) ? team : leader;
    }
    return leader;
  }

  void countBuilds(Team team, Recipe recipe) {
    counts[team.index] = team.built(recipe) - builtBefore[team.index];
  }

  void countCrates(Referee referee, Team team, Site chute) {
    counts[team.index] += referee.collect(chute, team);
  }

  /** Counts a tick if the team's side has the post to itself. */
  void countTick(Match match, Team team, Site post) {
    boolean manned = false;
    boolean contested = false;
    for (int i = 0; i < match.units.size(); i++) {
      Unit unit = match.units.get(i);
      if (post.contains(unit)) {
        contested |= unit.isEnemyOf(team);
        manned |= !unit.isEnemyOf(team);
      }
    }
    counts[team.index] += manned && !contested ? 1 : 0;
  }

  void sync(MatchLedger ledger) {
    ledger.numbers("counts", counts);
    ledger.numbers("built-before", builtBefore);
  }
}
