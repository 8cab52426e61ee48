package flatshade.stackmates.missions;

import flatshade.engine.state.Fixed;
import flatshade.engine.world.Row;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.Stat;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Team;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@code medal MEASURE under|over N "Text"} row. The measure is {@code seconds}, one of the
 * player's tallies, a recipe (how many were built), or a name (its health, in percent).
 */
@Fixed
final class Medal {
  private static final String SECONDS = "seconds";

  final String text;
  private final boolean under;
  private final int mark;
  private final @Nullable Stat stat;
  private final @Nullable Recipe recipe;
  private final @Nullable List<Actor> actors;

  Medal(Row row, Cast cast) {
    String measure = Ids.of(row.text(0));
    stat = Ids.find(measure, Stat.ALL);
    recipe = Ids.find(measure, Recipe.ALL);
    actors = cast.has(measure) ? cast.group(measure, row) : null;
    if (stat == null && recipe == null && actors == null && !measure.equals(SECONDS)) {
      throw row.fault(
          "\""
              + measure
              + "\" is not seconds, a recipe, a name, or one of "
              + String.join(", ", Ids.all(Stat.ALL)));
    }
    under = row.text(1).equals("under");
    if (!under && !row.text(1).equals("over")) {
      throw row.fault("expected under or over, not \"" + row.text(1) + "\"");
    }
    mark = row.whole(2, 0, 1_000_000);
    text = row.text(3);
  }

  boolean isMet(Match match) {
    int value = measure(match, match.teams.get(0));
    return under ? value < mark : value > mark;
  }

  private int measure(Match match, Team player) {
    if (actors != null) {
      int lowest = 100;
      for (int i = 0; i < actors.size(); i++) {
        lowest = Math.min(lowest, 100 * actors.get(i).health / actors.get(i).maxHealth);
      }
      return lowest;
    }
    if (stat != null) {
      return player.stat(stat);
    }
    return recipe != null ? player.built(recipe) : match.ticks / Match.TICKS_PER_SECOND;
  }
}
