package flatshade.stackmates.present.hud;

import flatshade.stackmates.content.Content;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.Rival;
import flatshade.stackmates.missions.Mission;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Team;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How far a player has climbed among the bundled rivals. */
public final class Ladder {
  public final List<Rival> rungs = Content.BUNDLED.rivals;
  private final Marks beaten;

  public Ladder(Marks beaten) {
    this.beaten = beaten;
  }

  /** The rival who plays a team, if one does. A mission's bots have parts of their own. */
  public static @Nullable Rival rivalOf(Match match, Team team) {
    Rival bot = match.mode() instanceof Mission ? null : match.content.bot(team.player());
    return bot != null && bot.onLadder ? bot : null;
  }

  public boolean isBeaten(Rival rival) {
    return beaten.has(rival.id());
  }

  /** The one above the highest that has been beaten, or at the top the last again. */
  public Rival next() {
    int next = 0;
    for (int i = 0; i < rungs.size(); i++) {
      next = isBeaten(rungs.get(i)) ? i + 1 : next;
    }
    return rungs.get(Math.min(next, rungs.size() - 1));
  }

  public boolean isOpen(Rival rival) {
    return rungs.indexOf(rival) <= rungs.indexOf(next());
  }

  /** The rival that the players beat, if they won as one of two teams and by the bundled tables. */
  public @Nullable Rival beatenIn(Match match) {
    if (match.teams.size() != 2 || !Verdict.everyoneWon(match) || match.arena.isModded()) {
      return null;
    }
    Rival rival = rivalOf(match, match.teams.get(1 - match.seats.get(0).team.index));
    return rival == null ? null : Ids.find(rival.id(), rungs);
  }

  public void record(Match match) {
    Rival rival = beatenIn(match);
    if (rival != null) {
      beaten.add(rival.id());
    }
  }
}
