package flatshade.stackmates.content;

import flatshade.stackmates.pad.Recipe;
import java.util.List;
import java.util.function.ToIntFunction;

/** All of one team's perks, taken together. */
public record Perks(List<Perk> all) {
  public static final Perks NONE = new Perks(List.of());

  /** The shape whose result a shape gives. */
  public Recipe result(Recipe shape) {
    for (int i = 0; i < all.size(); i++) {
      Recipe other = all.get(i).gives();
      if (all.get(i).recipe() == shape && other != null) {
        return other;
      }
    }
    return shape;
  }

  public boolean makesSuper(Recipe shape) {
    for (int i = 0; i < all.size(); i++) {
      if (all.get(i).recipe() == shape && all.get(i).isSuper()) {
        return true;
      }
    }
    return false;
  }

  public boolean doubles(Recipe shape) {
    return sum(perk -> perk.recipe() == shape && perk.twice() ? 1 : 0) > 0;
  }

  /** What was stacked comes first. */
  public Mix season(Recipe shape, Mix stacked) {
    Mix mix = stacked;
    for (int i = 0; i < all.size(); i++) {
      mix = all.get(i).recipe() == shape ? mix.or(all.get(i).mix()) : mix;
    }
    return mix;
  }

  public double ingredientChance() {
    double chance = 0;
    for (Perk perk : all) {
      chance = Math.max(chance, perk.ingredients());
    }
    return chance;
  }

  public int sum(ToIntFunction<Perk> amount) {
    int sum = 0;
    for (Perk perk : all) {
      sum += amount.applyAsInt(perk);
    }
    return sum;
  }
}
