package flatshade.stackmates;

import flatshade.engine.BadInput;
import flatshade.engine.play.Command;
import flatshade.stackmates.ai.Navigator;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.rules.Pilot;
import flatshade.stackmates.state.MatchLedger;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Unit;

/** Lets a {@link Bot} play a team. */
final class BotPilot implements Pilot {
  private final Bot bot;
  private final Navigator navigator;
  private final Lookout lookout;

  BotPilot(Bot bot, Match match, Team team, Navigator navigator) {
    this.bot = bot;
    this.navigator = navigator;
    lookout = new Lookout(match, team, navigator);
  }

  @Override
  public void think() {
    navigator.refresh();
    bot.think(lookout);
  }

  @Override
  public Command command(Unit unit) {
    Command command = bot.command(lookout.views.unit(unit), lookout);
    if (command == null) {
      throw new BadInput("The bot " + unit.team.player() + " gave no command. Give Command.IDLE.");
    }
    return command;
  }

  @Override
  public void sync(MatchLedger ledger) {
    navigator.sync(ledger);
    bot.sync(ledger);
  }
}
