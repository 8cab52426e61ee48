package flatshade.stackmates.match;

import flatshade.engine.play.StateHash;
import java.util.List;

/** What a match is played for. A mode changes the match only through the {@link Referee}. */
public interface Mode {
  /** The name in parameters, such as {@code last-team}. */
  String id();

  String title();

  /** The time limit, unless the setup gives another. */
  int seconds();

  /** The score that wins; 0 if the mode keeps none. */
  default int scoreToWin() {
    return 0;
  }

  /** Puts the teams, and whatever else the mode needs, into an empty arena. */
  void start(Referee referee);

  /** Called at the end of every tick. */
  void tick(Referee referee);

  /** Free troopers arrive, one by one, until the team has this many units. */
  int reinforcesTo(Match match, Team team);

  /** What a team should be doing now, the most pressing first. Do not change or keep the list. */
  List<Goal> goals(Team team);

  /** The same in a few words, for the HUD. It is the same string until it changes. */
  String goalText(Team team);

  /** Adds whatever state the mode keeps for itself. */
  default void addTo(StateHash hash) {}
}
