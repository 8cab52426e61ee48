package flatshade.stackmates.content;

import flatshade.engine.world.Row;
import flatshade.stackmates.pad.Recipe;
import java.util.ArrayList;
import java.util.List;

/**
 * Which weapon each of the weapon shapes gives.
 *
 * @param weapons light, thrown and heavy
 */
public record WeaponSet(Label label, List<Weapon> weapons) implements Named {
  static WeaponSet read(Fields fields, List<Weapon> all) {
    List<Weapon> weapons = new ArrayList<>();
    for (Recipe recipe : Weapon.RECIPES) {
      Weapon weapon = fields.oneOf(recipe.id(), all);
      Row given = fields.find(recipe.id());
      if (given != null && weapon.recipe() != recipe) {
        throw given.fault(weapon.id() + " has 'recipe " + weapon.recipe().id() + "'");
      }
      weapons.add(weapon);
    }
    return new WeaponSet(fields.label("title"), weapons);
  }

  /** The weapon that one of the three weapon shapes gives. */
  public Weapon weaponFor(Recipe recipe) {
    return weapons.get(Weapon.RECIPES.indexOf(recipe));
  }
}
