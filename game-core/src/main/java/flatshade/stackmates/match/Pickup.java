package flatshade.stackmates.match;

import flatshade.engine.play.StateHash;
import flatshade.stackmates.tables.Balance;
import flatshade.stackmates.tables.Weapon;
import org.jspecify.annotations.Nullable;

/** A weapon, health or ammunition, lying where a unit can walk over it. */
public final class Pickup extends Entity {
  /** What it is. */
  public enum Kind {
    WEAPON,
    HEALTH,
    AMMO
  }

  private final Kind kind;
  private final @Nullable Weapon weapon;
  private final boolean isSuper;
  int ammo;
  int ticksLeft = Balance.PICKUP_TICKS;

  /** Whoever kicked it out, and so wants it in place of what they hold. */
  @Nullable Unit meantFor;

  /** Whoever put it down, and so does not want it back by accident. */
  @Nullable Unit droppedBy;

  Pickup(Kind kind, @Nullable Weapon weapon, boolean isSuper) {
    super(0.3, 0.6);
    this.kind = kind;
    this.weapon = weapon;
    this.isSuper = isSuper;
    this.ammo = weapon == null ? 0 : weapon.gun(isSuper).ammo();
  }

  public Kind kind() {
    return kind;
  }

  public @Nullable Weapon weapon() {
    return weapon;
  }

  public boolean isSuper() {
    return isSuper;
  }

  public int ammo() {
    return ammo;
  }

  /** Until it vanishes. */
  public int ticksLeft() {
    return ticksLeft;
  }

  @Override
  void addTo(StateHash hash) {
    super.addTo(hash);
    hash.add(kind.ordinal()).add(ammo).add(ticksLeft);
  }
}
