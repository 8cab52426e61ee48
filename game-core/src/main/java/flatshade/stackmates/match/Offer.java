package flatshade.stackmates.match;

import flatshade.stackmates.tables.UnitClass;
import flatshade.stackmates.tables.VehicleType;
import flatshade.stackmates.tables.Weapon;
import org.jspecify.annotations.Nullable;

/** What a build would give, or why it cannot be opened. It is overwritten by the next query. */
public final class Offer {
  @Nullable Weapon weapon;
  @Nullable UnitClass unitClass;
  @Nullable VehicleType vehicle;
  @Nullable Unit upgrades;
  boolean isSuper;
  boolean pickable;
  String title = "";
  String refusal = "";

  Offer() {}

  public @Nullable Weapon weapon() {
    return weapon;
  }

  public @Nullable UnitClass unitClass() {
    return unitClass;
  }

  public @Nullable VehicleType vehicle() {
    return vehicle;
  }

  /** On a full team, the trooper who would become the specialist. */
  public @Nullable Unit upgrades() {
    return upgrades;
  }

  public boolean isSuper() {
    return isSuper;
  }

  /** Whether {@link Controls#PICK} changes it. */
  public boolean pickable() {
    return pickable;
  }

  /** The name of the weapon, class or vehicle. */
  public String title() {
    return title;
  }

  /** Why a kick would not open it; empty if one would. */
  public String refusal() {
    return refusal;
  }

  public boolean usable() {
    return refusal.isEmpty();
  }
}
