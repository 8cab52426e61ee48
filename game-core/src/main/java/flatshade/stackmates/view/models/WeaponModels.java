package flatshade.stackmates.view.models;

import flatshade.engine.scene.Mesh;
import flatshade.stackmates.tables.Gun;
import flatshade.stackmates.tables.Weapon;
import org.jspecify.annotations.Nullable;

/** The weapons' meshes: orange, or violet for the super version. */
public final class WeaponModels {
  private final Model[] plain;
  private final Model[] boosted;

  public WeaponModels(Models models) {
    plain = models.each(Weapon.values(), "", "", "orange");
    boosted = models.each(Weapon.values(), "", "", "violet");
  }

  public Mesh mesh(Weapon weapon, boolean isSuper) {
    return (isSuper ? boosted : plain)[weapon.ordinal()].mesh();
  }

  /** The weapon that is itself thrown when this gun fires, if there is one. */
  public @Nullable Mesh missile(Gun gun) {
    for (int i = 0; isThrown(gun) && i < Weapon.ALL.size(); i++) {
      Weapon weapon = Weapon.ALL.get(i);
      if (weapon.gun(false).style() == gun.style()) {
        return mesh(weapon, gun.damage() == weapon.gun(true).damage());
      }
    }
    return null;
  }

  public static boolean isThrown(Gun gun) {
    Gun.Style style = gun.style();
    return style.flight() == Gun.Flight.ARC || style == Gun.Style.HOMING;
  }
}
