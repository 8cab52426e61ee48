package flatshade.web.stackmates.hud;

import flatshade.engine.messages.Messages;
import flatshade.stackmates.present.hud.Readings;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Structure;
import flatshade.stackmates.state.Team;
import flatshade.web.dom.El;
import java.util.ArrayList;
import java.util.List;

/** The clock, with every team's base, units and score on either side of it. */
public final class Scoreboard {
  private static final int LATE_SECONDS = 30;
  private static final int MOST_PIPS = 5;

  private final Match match;
  private final Messages words;
  private final List<Standing> standings = new ArrayList<>();
  private final El clock;
  private int shownSeconds = -1;

  public Scoreboard(El parent, Messages words, Match match) {
    this.match = match;
    this.words = words;
    El strip = parent.div("scoreboard plate line").flag("crowded", match.teams.size() > 2);
    strip.flag("scored", match.mode().scoreToWin() > 0);
    // Allies stand together, on one side of the clock.
    List<Team> order = new ArrayList<>();
    int allies = 0;
    for (Team team : match.teams) {
      order.add(team.isAlliedWith(match.teams.get(0)) ? allies++ : order.size(), team);
    }
    boolean oneAgainstAll = order.get(1).isAlliedWith(order.get(order.size() - 1));
    int left = allies > 1 || oneAgainstAll ? allies : (order.size() + 1) / 2;
    addTeams(strip, order, 0, left);
    clock = strip.div("clock").attr("role", "timer");
    addTeams(strip, order, left, order.size());
  }

  private void addTeams(El strip, List<Team> teams, int from, int to) {
    El side = strip;
    for (int i = from; i < to; i++) {
      if (i > from && teams.get(i).isAlliedWith(teams.get(i - 1))) {
        new Icon(side.flag("allied", true), "link").draw("link");
      } else {
        side = strip.div("side line");
      }
      standings.add(new Standing(side, words, teams.get(i), match.mode().scoreToWin()));
    }
  }

  public void update() {
    int seconds = Readings.clock(match);
    if (seconds != shownSeconds) {
      shownSeconds = seconds;
      clock.text(Readings.minutes(seconds));
      clock.flag("late", match.overtime || (match.limitTicks() > 0 && seconds <= LATE_SECONDS));
    }
    for (int i = 0; i < standings.size(); i++) {
      standings.get(i).update(match);
    }
  }

  private static final class Standing {
    private final Team team;
    private final El line;
    private final El base;
    private final El pips;
    private final El tally;
    private final El score;
    private final boolean racing;
    private int shown = -1;

    Standing(El strip, Messages words, Team team, int scoreToWin) {
      this.team = team;
      line = Icon.tint(strip.div("standing line"), team);
      new Icon(line, "symbol").symbol(team);
      El bars = line.div("bars");
      base = bars.div("meter");
      pips = bars.div("pips");
      racing = scoreToWin > 0;
      tally = line.div("score");
      score = tally.add("span", "");
      tally.add("small", "").show(racing).text(words.text("stackmates.display.target", scoreToWin));
    }

    void update(Match match) {
      Structure home = team.base;
      int mark = home == null ? 0 : Readings.rallyPercent(match, home);
      base.flag("marked", mark > 0).variable("--mark", mark);
      boolean wrecked = home != null && home.wrecked;
      int percent = home == null ? 0 : Readings.healthPercent(home);
      // Everything shown, in one number: most frames change none of it.
      int state =
          team.score << 23
              | team.sizeLimit << 16
              | team.size() << 9
              | percent << 2
              | (wrecked ? 2 : 0)
              | (team.out ? 1 : 0);
      if (state == shown) {
        return;
      }
      shown = state;
      line.flag("out", team.out).flag("wrecked", wrecked);
      base.show(home != null).variable("--fill", percent);
      pips.variable("--units", Math.min(MOST_PIPS, team.size()));
      pips.variable("--places", Math.min(MOST_PIPS, team.sizeLimit));
      tally.show(racing || (team.score > 0 && team.index == 0));
      score.text(team.score);
    }
  }
}
