package flatshade.stackmates.arena;

import flatshade.engine.world.Row;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.content.Ids;
import flatshade.stackmates.content.Named;
import flatshade.stackmates.pad.Recipe;
import org.jspecify.annotations.Nullable;

/**
 * An author's word on what the ground rewards, which bots build sooner and more of. It changes no
 * rule.
 *
 * @param pick the class or vehicle to choose at the bubble, if it names one
 */
public record Favour(Recipe recipe, @Nullable Named pick) {
  /** Reads {@code favours RECIPE [PICK]}. */
  static Favour read(Row row, Content content) {
    Recipe recipe = Ids.read(row, 0, Recipe.ALL);
    if (row.values().size() == 1) {
      return new Favour(recipe, null);
    }
    return switch (recipe.product()) {
      case SPECIALIST -> new Favour(recipe, Ids.read(row, 1, content.specialists));
      case VEHICLE -> new Favour(recipe, Ids.read(row, 1, content.vehicles));
      default -> throw row.fault("only 'specialist' and 'vehicle' can be followed by a pick");
    };
  }
}
