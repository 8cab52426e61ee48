package flatshade.stackmates.present.hud;

import flatshade.engine.messages.Message;
import flatshade.stackmates.content.Rival;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Unit;
import org.jspecify.annotations.Nullable;

/** What the rivals say to a team. */
final class Banter {
  /** A remark that has had to wait this long is no longer worth making. */
  private static final int FRESH_TICKS = 6 * Match.TICKS_PER_SECOND;

  private static final int GLOAT_GAP_TICKS = 60 * Match.TICKS_PER_SECOND;

  private final Match match;
  private final Team team;
  private @Nullable Line waiting;
  private int since;
  private int gloated = Entity.NEVER;

  Banter(Match match, Team team) {
    this.match = match;
    this.team = team;
    for (int i = 0; i < match.teams.size() && waiting == null; i++) {
      say(match.teams.get(i), Rival.Line.HELLO);
    }
  }

  void hear(Event event) {
    if (event instanceof Event.RallyWarned rally) {
      say(match.teams.get(rally.team()), Rival.Line.PANIC);
    } else if (event instanceof Event.Robbed theft
        && theft.victimTeam() == team.index
        && match.ticks - gloated > GLOAT_GAP_TICKS
        && match.find(theft.thief()) instanceof Unit thief) {
      gloated = match.ticks;
      say(thief.team, Rival.Line.GLOAT);
    }
  }

  private void say(Team speaker, Rival.Line line) {
    Rival rival = Ladder.rivalOf(match, speaker);
    if (rival != null && !speaker.isAlliedWith(team) && !rival.says(line).equals(Message.NONE)) {
      Message text = Message.of("stackmates.news.introduction", rival.title(), rival.says(line));
      waiting = new Line(Line.Kind.BANTER, text, rival.face.text(), 0, speaker);
      since = match.ticks;
    }
  }

  /** The latest remark, once. */
  @Nullable Line take() {
    Line line = match.ticks - since < FRESH_TICKS ? waiting : null;
    waiting = null;
    return line;
  }
}
