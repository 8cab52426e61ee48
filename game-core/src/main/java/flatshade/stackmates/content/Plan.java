package flatshade.stackmates.content;

import flatshade.engine.text.Split;
import flatshade.engine.world.Row;
import flatshade.stackmates.pad.Recipe;
import java.util.ArrayList;
import java.util.List;

/**
 * A bot's build order. The first want that is not met is built next, so losses are made good in
 * order.
 *
 * @param readyAfter how many wants are met before the team attacks
 */
public record Plan(int readyAfter, List<Want> wants) {
  /** A gun and a crew come before anything that an arena favours. */
  private static final int OPENING = 2;

  private static final int FAVOURED = 3;

  /**
   * One line of a build order: build this recipe until a team of four has so many of what it gives.
   * A better weapon counts as a lesser one, and larger teams want more in proportion.
   */
  public record Want(Recipe recipe, int count) {}

  /** Reads such as {@code "light 1, team-mate 3, attack, heavy 2, or, vehicle 1"}. */
  static List<Plan> read(Row row) {
    List<Plan> plans = new ArrayList<>();
    List<Want> wants = new ArrayList<>();
    int readyAfter = 1;
    for (String step : Split.fields(row.text(0) + ", or")) {
      if (step.equals("or") && !wants.isEmpty()) {
        plans.add(new Plan(readyAfter, wants));
        wants = new ArrayList<>();
        readyAfter = 1;
      } else if (step.equals("attack")) {
        readyAfter = wants.size();
      } else {
        int gap = step.indexOf(' ');
        if (gap < 0) {
          throw row.fault("expected a recipe and a count, such as 'light 2', not '" + step + "'");
        }
        Row want =
            new Row(
                row.keyword(),
                List.of(step.substring(0, gap), step.substring(gap).trim()),
                row.origin());
        wants.add(new Want(Ids.read(want, 0, Recipe.ALL), want.whole(1, 1, 4)));
      }
    }
    return plans;
  }

  /**
   * With a recipe brought forward to just after its opening, if it is one that it builds at all.
   */
  public Plan favouring(Recipe recipe) {
    boolean builds = false;
    for (Want want : wants) {
      builds |= want.recipe() == recipe;
    }
    if (!builds || !isMixed()) {
      return this;
    }
    List<Want> sooner = new ArrayList<>(wants);
    sooner.add(OPENING, new Want(recipe, recipe == Recipe.VEHICLE ? 1 : FAVOURED));
    return new Plan(Math.max(readyAfter, OPENING + 1), sooner);
  }

  /** Whether it has more than one recipe, and so can make do with another in a pinch. */
  public boolean isMixed() {
    return wants.get(0).recipe() != wants.get(wants.size() - 1).recipe();
  }
}
