package flatshade.stackmates.rules.bodies;

import flatshade.stackmates.content.Stat;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.state.MatchState;
import flatshade.stackmates.state.Pad;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Unit;

/** Counts what is taken from a rival, whichever rule took it. */
public final class Thefts {
  private Thefts() {}

  public static void note(MatchState match, Unit taker, Team owner) {
    note(match, taker, owner, false);
  }

  public static void note(MatchState match, Unit taker, Pad pad) {
    if (pad.team != null) {
      note(match, taker, pad.team, true);
    }
  }

  private static void note(MatchState match, Unit taker, Team owner, boolean fromPad) {
    if (taker.isEnemyOf(owner)) {
      taker.team.count(Stat.THEFTS, 1);
      match.events.add(new Event.Robbed(match.ticks, taker.spot(), taker.id, owner.index, fromPad));
    }
  }
}
