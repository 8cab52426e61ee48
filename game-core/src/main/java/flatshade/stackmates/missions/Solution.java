package flatshade.stackmates.missions;

import flatshade.engine.state.Fixed;
import flatshade.engine.world.Row;
import flatshade.stackmates.arena.Arena;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.Ingredient;
import flatshade.stackmates.content.Stat;
import flatshade.stackmates.content.UnitClass;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.rules.Referee;
import flatshade.stackmates.state.Crate;
import flatshade.stackmates.state.Goal;
import flatshade.stackmates.state.Load;
import flatshade.stackmates.state.MatchLedger;
import flatshade.stackmates.state.Site;
import flatshade.stackmates.state.Team;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A puzzle's {@code solution} rows: what to build, in order. Bots follow them when no person is
 * playing, and a person is never shown them.
 */
final class Solution {
  static final List<String> OPTIONS = List.of("with");

  /** A class, with an ingredient below it or none; or else a stack at a place. */
  private record Step(
      @Nullable UnitClass unitClass, @Nullable Ingredient ingredient, @Nullable Place place) {}

  @Fixed private final List<Step> steps = new ArrayList<>();
  private @Nullable Site site;

  Solution(List<Row> rows, Arena arena) {
    for (Row row : Row.all(rows, "solution")) {
      if (row.text(0).equals("stack")) {
        steps.add(new Step(null, null, arena.spot(row, 1)));
      } else {
        Options options = new Options(row, 1, OPTIONS);
        steps.add(
            new Step(
                Ids.read(row, 0, arena.content().classes),
                options.oneOf("with", arena.content().ingredients),
                null));
      }
    }
  }

  /** Adds the next step as a goal, if there is one. */
  void addGoal(Referee referee, List<Goal> goals) {
    Team player = referee.match().teams.get(0);
    int made = player.stat(Stat.BUILDS) + player.stat(Stat.FIELD_BUILDS);
    Step step = made < steps.size() ? steps.get(made) : null;
    Place place = step == null ? null : step.place();
    if (site != null && (place == null || site.distanceTo(place) > 0)) {
      referee.removeSite(site);
      site = null;
    }
    UnitClass unitClass = step == null ? null : step.unitClass();
    if (place != null) {
      site = site != null ? site : referee.addSite(Site.Kind.SPOT, place, null);
      goals.add(Goal.of(Goal.Kind.FORTIFY, nextCrate(referee.match(), null), site));
    } else if (step != null && unitClass != null && player.pad != null) {
      if (unitClass.recipe() == Recipe.SPECIALIST) {
        referee.suggest(player, unitClass);
      }
      Crate next = nextCrate(referee.match(), player.pad.slots() == 0 ? step.ingredient() : null);
      goals.add(new Goal(Goal.Kind.BUILD, next, null, unitClass.recipe()));
    }
  }

  /** The first that the mission's rows brought, of the crates that lie about with this in them. */
  private static @Nullable Crate nextCrate(Match match, @Nullable Ingredient ingredient) {
    for (Crate crate : match.crates) {
      if (crate.state == Load.State.LOOSE && Objects.equals(crate.ingredient, ingredient)) {
        return crate;
      }
    }
    return null;
  }

  void sync(MatchLedger ledger) {
    site = ledger.site("site", site);
  }
}
