package flatshade.stackmates.present.models;

import static java.util.Objects.requireNonNull;

import flatshade.engine.scene.Mesh;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.content.Gun;
import flatshade.stackmates.content.Weapon;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The meshes of guns and their shots. A weapon is orange unless it says otherwise, and a super one
 * violet.
 */
public final class WeaponModels {
  private record Pair(@Nullable Model held, Model shot) {}

  private final Map<String, Pair> plain = new HashMap<>();
  private final Map<String, Pair> boosted = new HashMap<>();

  public WeaponModels(Models models, Content content) {
    for (Gun gun : content.guns) {
      Gun.Look look = gun.look();
      String paint =
          gun.isSuper()
              ? "violet"
              : look.colour() < 0 ? "orange" : Integer.toHexString(look.colour());
      Model held = look.model().text().isEmpty() ? null : models.get(look.model(), "", paint);
      Model shot =
          look.isThrown()
              ? requireNonNull(held)
              : isFlame(gun) ? models.get("fireball") : models.get(look.shot(), "", "team");
      (gun.isSuper() ? boosted : plain).put(gun.id(), new Pair(held, shot));
    }
  }

  public Mesh mesh(Weapon weapon, boolean isSuper) {
    return requireNonNull(pair(weapon.gun(isSuper)).held()).mesh();
  }

  public Model shot(Gun gun) {
    return pair(gun).shot();
  }

  public static boolean isFlame(Gun gun) {
    return gun.look().shot().text().equals("flame");
  }

  private Pair pair(Gun gun) {
    return requireNonNull((gun.isSuper() ? boosted : plain).get(gun.id()));
  }
}
