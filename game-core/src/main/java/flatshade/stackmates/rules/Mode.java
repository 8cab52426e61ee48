package flatshade.stackmates.rules;

import flatshade.engine.messages.Message;
import flatshade.stackmates.rules.combat.Relief;
import flatshade.stackmates.state.Goal;
import flatshade.stackmates.state.Lineup;
import flatshade.stackmates.state.MatchLedger;
import flatshade.stackmates.state.Team;
import java.util.List;

/** What a match is played for. A mode changes the match only through the {@link Referee}. */
public interface Mode {
  /** The name in parameters, such as {@code last-team}. */
  String id();

  /** Unless it says otherwise, a mode's words are the rows of its id in the table of messages. */
  default Message title() {
    return Message.of("stackmates.modes." + id() + ".title");
  }

  /** The time limit, unless the setup gives another. */
  int seconds();

  /** The score that wins; 0 if the mode keeps none. */
  default int scoreToWin() {
    return 0;
  }

  /** Who plays, if the mode has other ideas than the setup. */
  default Lineup recast(Lineup asked) {
    return asked;
  }

  /** Whether every team plays the same game, so that a tournament may move them round. */
  default boolean treatsSeatsAlike() {
    return true;
  }

  /** Whether {@link #goalText} keeps changing, and so should stay in view. */
  default boolean goalChanges() {
    return false;
  }

  /** Whether stacks in the field wear away with time. */
  default boolean stacksCrumble() {
    return true;
  }

  /** Puts the teams, and whatever else the mode needs, into an empty arena. */
  void start(Referee referee);

  /** Called at the end of every tick. */
  void tick(Referee referee);

  /** Free troopers arrive, one by one, until the team has this many units. */
  int reinforcesTo(Match match, Team team);

  /** What a base sends to its team. Asked once, after {@link #start}. */
  default Relief relief(Match match) {
    return Relief.usual(match.balance);
  }

  /** What a team should be doing now, the most pressing first. Do not change or keep the list. */
  List<Goal> goals(Team team);

  /** The same in a few words, for the HUD. */
  default Message goalText(Team team) {
    return Message.of("stackmates.modes." + id() + ".goal");
  }

  /** Lists whatever state the mode keeps for itself. */
  default void sync(MatchLedger ledger) {}
}
