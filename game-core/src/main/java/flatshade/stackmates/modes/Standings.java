package flatshade.stackmates.modes;

import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Team;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Comparisons between teams that several modes make. */
final class Standings {
  private Standings() {}

  /** The team that is ahead of all its enemies by some measure; none if the lead is shared. */
  static @Nullable Team leader(Match match, ToIntFunction<Team> measure) {
    Team leader = match.teams.get(0);
    for (Team team : match.teams) {
      leader = measure.applyAsInt(team) > measure.applyAsInt(leader) ? team : leader;
    }
    for (Team team : match.teams) {
      if (!team.isAlliedWith(leader) && measure.applyAsInt(team) == measure.applyAsInt(leader)) {
        return null;
      }
    }
    return leader;
  }

  /** How many seats a team has, each of which should have a unit to play. */
  static int people(Match match, Team team) {
    int people = 0;
    for (int i = 0; i < match.seats.size(); i++) {
      people += match.seats.get(i).team == team ? 1 : 0;
    }
    return people;
  }
}
