package flatshade.stackmates.match;

import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.pad.Slots;
import java.util.ArrayList;
import java.util.List;

/**
 * The way from a pad as it is to a recipe.
 *
 * @param toLift slots whose crates must come off first, from the top down
 * @param toFill slots that then need a crate, from the bottom up
 */
public record RecipePlan(List<Integer> toLift, List<Integer> toFill) {
  static RecipePlan of(Recipe recipe, int pad) {
    int place = recipe.nearestPlaceOn(pad);
    int surplus = recipe.placeOn(pad) == 0 ? pad & ~place : 0;
    List<Integer> toLift = new ArrayList<>();
    List<Integer> toFill = new ArrayList<>();
    for (int slot = 0; slot < Slots.COUNT; slot++) {
      if (Slots.has(surplus, slot)) {
        toLift.add(0, slot);
      } else if (Slots.has(place & ~pad, slot)) {
        toFill.add(slot);
      }
    }
    return new RecipePlan(List.copyOf(toLift), List.copyOf(toFill));
  }

  /** Whether the build stands, ready to be kicked open. */
  public boolean finished() {
    return toLift.isEmpty() && toFill.isEmpty();
  }
}
