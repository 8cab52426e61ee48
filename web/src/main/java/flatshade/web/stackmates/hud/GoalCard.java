package flatshade.web.stackmates.hud;

import flatshade.engine.messages.Messages;
import flatshade.stackmates.missions.Mission;
import flatshade.stackmates.present.hud.Readings;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Structure;
import flatshade.stackmates.state.Team;
import flatshade.web.dom.El;
import flatshade.web.screens.Caption;

/** What a team is playing for, and with whom. */
final class GoalCard {
  /**
   * A mode's goal never changes, so it makes way after this long. A mission's stays, though on a
   * small screen its medal does not.
   */
  private static final int FRESH_TICKS = 30 * Match.TICKS_PER_SECOND;

  private static final int PIXELS_A_LETTER = 3000;
  private static final int MOST_LETTERS = 100;

  private final Messages words;
  private final Match match;
  private final Team team;
  private final El card;
  private final Caption goal;
  private final El giantsHealth;
  private final El medalLine;
  private final Caption medal;

  GoalCard(El parent, Messages words, Match match, Team team) {
    this.words = words;
    this.match = match;
    this.team = team;
    card = parent.div("goal plate sentence");
    goal = new Caption(card.div(""), PIXELS_A_LETTER, MOST_LETTERS);
    giantsHealth = card.div("meter giant").show(false);
    medalLine = card.div("bonus");
    medal = new Caption(medalLine, PIXELS_A_LETTER, MOST_LETTERS);
    card.div("allies").text(words.text(TeamNames.alliesOf(team, match)));
  }

  /** Over a view of so many square CSS pixels. */
  void update(boolean wanted, double area) {
    double now = match.ticks / (double) Match.TICKS_PER_SECOND;
    boolean fresh = match.ticks < FRESH_TICKS;
    card.show(
        wanted
            && (fresh || match.mode() instanceof Mission || match.mode().goalChanges())
            && !match.ended);
    card.flag("fresh", fresh);
    goal.show(words.text(match.mode().goalText(team)), now, area);
    if (match.mode() instanceof Mission mission) {
      Structure giant = Readings.giant(match);
      giantsHealth.show(giant != null);
      if (giant != null) {
        giantsHealth.variable("--fill", Readings.healthPercent(giant));
        giantsHealth.flag("armoured", giant.armour > 0 && !giant.isDazed(match.ticks));
      }
      medal.show(words.sentence(mission.medalText()), now, area);
      medalLine.flag("met", mission.medalMet(match));
    }
  }
}
