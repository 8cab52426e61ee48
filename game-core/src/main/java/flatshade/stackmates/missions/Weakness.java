package flatshade.stackmates.missions;

import flatshade.engine.state.Cache;
import flatshade.engine.world.Row;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.rules.Referee;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Goal;
import flatshade.stackmates.state.MatchLedger;
import flatshade.stackmates.state.Structure;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@code weakness GIANT stack|RECIPE} row. The giant is dazed when it lands on a stack, or when
 * the player opens a build of the recipe.
 */
final class Weakness {
  static final List<String> OPTIONS = List.of("for", "goal");

  private final Row row;
  private final @Nullable Recipe recipe;
  private final int stage;
  private final int dazeTicks;

  /** The cast's own list for the name. */
  @Cache private List<Actor> giants = List.of();

  private int built;

  Weakness(Row row, int stages) {
    this.row = row;
    recipe = Ids.find(Ids.read(row, 1, kinds()), Recipe.ALL);
    Options options = new Options(row, 2, OPTIONS);
    stage = options.whole("goal", 1, stages, 0) - 1;
    dazeTicks = options.whole("for", 1, 120, 10) * Match.TICKS_PER_SECOND;
  }

  static List<String> kinds() {
    List<String> kinds = new ArrayList<>(List.of("stack"));
    kinds.addAll(Ids.all(Recipe.ALL));
    return kinds;
  }

  Weakness link(Cast cast, Timetable timetable) {
    giants = timetable.giants(Ids.of(row.text(0)), cast, row);
    return this;
  }

  void tick(Referee referee, int currentStage) {
    Match match = referee.match();
    int before = built;
    built = recipe == null ? 0 : match.teams.get(0).built(recipe);
    for (int i = 0; i < giants.size() && appliesIn(currentStage); i++) {
      if (giants.get(i) instanceof Structure giant
          && giant.alive()
          && (recipe == null ? giant.stubbedTick == match.ticks : built > before)) {
        referee.daze(giant, dazeTicks);
      }
    }
  }

  private boolean appliesIn(int currentStage) {
    return stage < 0 || stage == currentStage;
  }

  /** Tells bots what would daze a giant that is not dazed already. */
  void addGoals(Match match, int currentStage, List<Goal> goals) {
    if (appliesIn(currentStage)
        && Cast.firstStanding(giants) instanceof Structure giant
        && !giant.isDazed(match.ticks)) {
      goals.add(
          recipe == null
              ? Goal.of(Goal.Kind.FORTIFY, giant, null)
              : new Goal(Goal.Kind.BUILD, null, null, recipe));
    }
  }

  void sync(MatchLedger ledger) {
    built = ledger.number("built", built);
  }
}
