package flatshade.stackmates.content;

import flatshade.engine.world.Row;
import flatshade.stackmates.pad.Recipe;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which weapon each of the weapon shapes gives.
 *
 * @param weapons light, thrown and heavy
 * @param vehicle one more that can be built along with them
 */
public record WeaponSet(Label label, List<Weapon> weapons, @Nullable VehicleType vehicle)
    implements Named {
  static WeaponSet read(Fields fields, List<Weapon> all, List<VehicleType> vehicles) {
    List<Weapon> weapons = new ArrayList<>();
    for (Recipe recipe : Weapon.RECIPES) {
      Weapon weapon = fields.oneOf(recipe.id(), all);
      Row given = fields.find(recipe.id());
      if (given != null && weapon.recipe() != recipe) {
        throw given.fault(weapon.id() + " has 'recipe " + weapon.recipe().id() + "'");
      }
      weapons.add(weapon);
    }
    return new WeaponSet(fields.label("title"), weapons, fields.optional("vehicle", vehicles));
  }

  /** The weapon that one of the three weapon shapes gives. */
  public Weapon weaponFor(Recipe recipe) {
    return weapons.get(Weapon.RECIPES.indexOf(recipe));
  }
}
