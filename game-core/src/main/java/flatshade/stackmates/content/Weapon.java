package flatshade.stackmates.content;

import flatshade.stackmates.pad.Recipe;
import java.util.List;

/**
 * A gun that is built and held. A {@link WeaponSet} says which three a match builds.
 *
 * @param recipe the shape that builds it
 */
public record Weapon(Label label, Recipe recipe, Gun plain, Gun boosted, Word icon)
    implements Named {
  static final List<Recipe> RECIPES = List.of(Recipe.LIGHT, Recipe.THROWN, Recipe.HEAVY);

  static Weapon read(Fields fields) {
    Label label = fields.label("title", "about", "beats");
    Recipe recipe = fields.oneOf("recipe", RECIPES);
    Gun gun = Gun.read(fields, label, fields.whole("ammo", 1, 999));
    return new Weapon(label, recipe, gun, gun.boosted(), fields.icon(recipe.id()));
  }

  public Gun gun(boolean isSuper) {
    return isSuper ? boosted : plain;
  }
}
