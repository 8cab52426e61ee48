package flatshade.web.stackmates.menus;

import flatshade.engine.messages.Messages;
import flatshade.stackmates.content.Stat;
import flatshade.stackmates.modes.Award;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.present.hud.Readings;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Team;
import flatshade.web.dom.El;
import flatshade.web.screens.Screen;
import flatshade.web.stackmates.controls.Orders;
import flatshade.web.stackmates.hud.Icon;
import flatshade.web.stackmates.hud.TeamNames;
import java.util.List;

/** What each team built and broke, and the awards. */
public final class ResultsMenu {
  private static final List<Stat> BROKEN =
      List.of(Stat.KNOCKOUTS, Stat.VEHICLES_WRECKED, Stat.BUILDINGS_WRECKED);

  private ResultsMenu() {}

  public static void fill(Screen screen, Messages words, Match match) {
    addVerdict(screen, words, match);
    addFigures(screen, words, match);
  }

  static void addVerdict(Screen screen, Messages words, Match match) {
    screen.text(
        words.text(
            "stackmates.menus.verdict",
            match.verdict,
            Readings.minutes(match.ticks / Match.TICKS_PER_SECOND)));
  }

  static void addFigures(Screen screen, Messages words, Match match) {
    El table = screen.body().add("table", "tally");
    boolean scored = match.mode().scoreToWin() > 0 || match.teams.get(0).score > 0;
    El head = table.add("tr", "");
    head.add("th", "").text(words.text("stackmates.menus.team"));
    head.add("th", "").text(words.text("stackmates.menus.score")).show(scored);
    head.add("th", "").text(words.text("stackmates.menus.built"));
    for (Recipe recipe : Orders.RECIPES) {
      El cell = head.add("th", "shapes").attr("title", words.text(recipe.title()));
      Icon.shape(
          cell.div("").attr("role", "img").attr("aria-label", words.text(recipe.title())), recipe);
    }
    for (Stat stat : BROKEN) {
      head.add("th", "").text(words.text(stat.title()));
    }
    for (Team team : match.teams) {
      addRow(
          table.add("tr", match.winners.contains(team) ? "won" : ""), words, match, team, scored);
    }
    El awards = screen.body().div("awards");
    for (Award award : Award.of(match)) {
      El card = awards.div("award line");
      new Icon(card, "symbol").symbol(award.team());
      El text = card.div("");
      text.div("name").text(words.text(award.title()));
      text.div("sentence")
          .text(
              words.text(
                  "stackmates.menus.award",
                  award.team().colour().title(),
                  award.stat().title(),
                  award.count()));
    }
  }

  private static void addRow(El row, Messages words, Match match, Team team, boolean scored) {
    El name = Icon.tint(row, team).add("th", "").attr("scope", "row").div("line");
    new Icon(name, "symbol").symbol(team);
    name.div("").text(words.text(team.colour().title()));
    String allies = words.text(TeamNames.alliesOf(team, match));
    if (!allies.isEmpty()) {
      El friends = name.div("friends line").attr("role", "img").attr("aria-label", allies);
      new Icon(friends.attr("title", allies), "link").draw("link");
      for (Team other : match.teams) {
        if (other != team && other.isAlliedWith(team)) {
          new Icon(friends, "symbol").symbol(other);
        }
      }
    }
    row.add("td", "").text(team.score).show(scored);
    row.add("td", "").text(team.stat(Stat.BUILDS));
    for (Recipe recipe : Orders.RECIPES) {
      row.add("td", team.built(recipe) == 0 ? "shapes none" : "shapes").text(team.built(recipe));
    }
    for (Stat stat : BROKEN) {
      row.add("td", "").text(team.stat(stat));
    }
  }
}
