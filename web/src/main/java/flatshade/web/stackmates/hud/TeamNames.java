package flatshade.web.stackmates.hud;

import flatshade.engine.messages.Message;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Team;
import java.util.ArrayList;
import java.util.List;

/** Several teams, named in one phrase. */
public final class TeamNames {
  private TeamNames() {}

  /** Names a team's allies, or is {@link Message#NONE} if it has none. */
  public static Message alliesOf(Team team, Match match) {
    List<Object> names = new ArrayList<>();
    for (Team other : match.teams) {
      if (other != team && other.isAlliedWith(team)) {
        names.add(other.colour().title());
      }
    }
    return names.isEmpty()
        ? Message.NONE
        : new Message("stackmates.display.allies." + names.size(), names);
  }
}
