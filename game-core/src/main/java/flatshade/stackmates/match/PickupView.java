package flatshade.stackmates.match;

import flatshade.stackmates.content.Ids;
import flatshade.stackmates.state.Pickup;

/** A weapon, health or ammunition on the ground. */
public final class PickupView extends EntityView {
  PickupView(Views views, Pickup pickup) {
    super(views, pickup);
  }

  /** The name of the weapon, or else health or ammo. */
  public String contents() {
    Pickup pickup = (Pickup) now();
    return pickup.weapon == null ? Ids.of(pickup.kind) : pickup.weapon.id();
  }
}
