package flatshade.stackmates.tables;

import flatshade.stackmates.pad.Recipe;
import java.util.List;

/** A recipe set: which weapon each of the weapon shapes gives. */
public enum WeaponSet {
  DOCK("Dock", Weapon.STAPLER, Weapon.BUOY, Weapon.DRAINPIPE),
  DUNE("Dune", Weapon.FOGHORN, Weapon.EGG_TIMER, Weapon.BLOWLAMP),
  FROST("Frost", Weapon.CHILLER, Weapon.BARNACLE, Weapon.CAPSTAN),
  ORBIT("Orbit", Weapon.JUMP_LEAD, Weapon.GULL, Weapon.LIGHTHOUSE);

  public static final List<WeaponSet> ALL = List.of(values());

  private final String title;

  @SuppressWarnings("ImmutableEnumChecker") // List.of cannot be changed.
  private final List<Weapon> weapons;

  WeaponSet(String title, Weapon... weapons) {
    this.title = title;
    this.weapons = List.of(weapons);
  }

  public String title() {
    return title;
  }

  /** Light, thrown and heavy. */
  public List<Weapon> weapons() {
    return weapons;
  }

  /**
   * The weapon that a shape gives.
   *
   * @throws IllegalArgumentException if the recipe is not for a weapon
   */
  public Weapon weaponFor(Recipe recipe) {
    for (int i = 0; i < weapons.size(); i++) {
      if (weapons.get(i).recipe() == recipe) {
        return weapons.get(i);
      }
    }
    throw new IllegalArgumentException(recipe.id() + " is not a weapon recipe");
  }
}
