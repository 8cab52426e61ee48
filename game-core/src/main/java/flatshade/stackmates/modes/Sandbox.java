package flatshade.stackmates.modes;

import flatshade.engine.messages.Message;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.rules.Mode;
import flatshade.stackmates.rules.Referee;
import flatshade.stackmates.state.Goal;
import flatshade.stackmates.state.Team;
import java.util.List;

/** Homes and nothing else: no units, no crates, no reinforcements and no end. */
public final class Sandbox implements Mode {
  @Override
  public String id() {
    return "sandbox";
  }

  @Override
  public Message title() {
    return Message.NONE;
  }

  @Override
  public Message goalText(Team team) {
    return Message.NONE;
  }

  @Override
  public int seconds() {
    return 0;
  }

  @Override
  public void start(Referee referee) {
    for (Team team : referee.match().teams) {
      referee.openHome(team);
      referee.ration(team, 0);
    }
  }

  @Override
  public void tick(Referee referee) {}

  @Override
  public int reinforcesTo(Match match, Team team) {
    return 0;
  }

  @Override
  public List<Goal> goals(Team team) {
    return List.of();
  }
}
