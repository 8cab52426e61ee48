package flatshade.stackmates.rules.combat;

import flatshade.stackmates.content.Effect;
import flatshade.stackmates.content.Gun;
import flatshade.stackmates.content.Ingredient;
import flatshade.stackmates.content.Mix;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Shot;
import flatshade.stackmates.state.Unit;
import flatshade.stackmates.state.Vehicle;
import org.jspecify.annotations.Nullable;

/**
 * One shot or kick, as it lands.
 *
 * @param gun none for a kick
 * @param by a unit, or a stack with a gun
 */
public record Attack(@Nullable Gun gun, Ingredient.Above above, Actor by, double damage) {
  /** The share of its damage that a shot keeps at each bounce. */
  private static final double AFTER_A_BOUNCE = 0.6;

  static Attack of(Gun gun, Mix mix, Actor by, int bounces) {
    double damage = gun.damage() * mix.above().power();
    for (int i = 0; i < bounces; i++) {
      damage *= AFTER_A_BOUNCE;
    }
    return new Attack(gun, mix.above(), by, damage);
  }

  static Attack of(Shot shot) {
    return of(shot.gun, shot.mix, shot.shooter, shot.bounces);
  }

  public static Attack kick(Unit kicker, double damage) {
    return new Attack(null, kicker.mix.above(), kicker, damage * kicker.mix.above().power());
  }

  /** The radius of its blast; 0 for none. */
  double blast() {
    return blast(gun, above);
  }

  public static double blast(@Nullable Gun gun, Ingredient.Above above) {
    return gun == null || gun.blast() == 0 ? above.blast() : gun.blast() + above.blast() / 2;
  }

  int amount(Effect effect) {
    return above.amount(effect) + (gun == null ? 0 : gun.amount(effect));
  }

  /** The share of its damage that is felt by the kind of thing that a victim is. */
  double against(Actor victim) {
    if (gun == null || victim instanceof Unit) {
      return 1;
    }
    if (victim instanceof Vehicle vehicle) {
      return gun.againstVehicles()
          * (!gun.arcs() && vehicle.shieldsFrom(by) ? vehicle.type.blade() : 1);
    }
    return gun.againstBuildings();
  }
}
