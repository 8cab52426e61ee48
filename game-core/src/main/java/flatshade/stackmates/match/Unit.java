package flatshade.stackmates.match;

import flatshade.engine.play.Command;
import flatshade.engine.play.StateHash;
import flatshade.stackmates.pad.Slots;
import flatshade.stackmates.tables.Balance;
import flatshade.stackmates.tables.Gun;
import flatshade.stackmates.tables.UnitClass;
import flatshade.stackmates.tables.UnitClass.Talent;
import flatshade.stackmates.tables.Weapon;
import org.jspecify.annotations.Nullable;

/** A member of a team. It does not know whether a person, a bot or nobody commands it. */
public final class Unit extends Actor {
  public static final double RADIUS = 0.42;
  public static final double HEIGHT = 1.4;

  UnitClass unitClass;
  boolean isSuper;
  boolean guest;
  Order order = Order.FREE;
  Command command = Command.IDLE;
  final Presses presses = new Presses();

  @Nullable Weapon weapon;
  boolean weaponIsSuper;
  int ammo;
  int reload;
  int spin;
  double aimYaw;

  @Nullable Load carried;
  @Nullable Vehicle vehicle;

  /** The column that a carried crate last snapped to, and the one chosen by hand, if any. */
  int snappedColumn = Slots.NONE;

  int chosenColumn = Slots.NONE;

  int firedTick = NEVER;
  int kickedTick = NEVER;
  int groundedTick = NEVER;
  int rammedTick = NEVER;
  int shielded;
  int burning;
  int chill;
  int frozen;
  int fuel = Balance.FLIGHT_TICKS;
  boolean flying;
  boolean cloaked;

  Unit(Team team, UnitClass unitClass, boolean isSuper) {
    super(team, unitClass.health(isSuper), RADIUS, HEIGHT);
    this.unitClass = unitClass;
    this.isSuper = isSuper;
  }

  /** It changes when a trooper is upgraded. */
  public UnitClass unitClass() {
    return unitClass;
  }

  public boolean isSuper() {
    return isSuper;
  }

  /**
   * A guest is someone to escort or rescue: unarmed, never a player's, and outside the team's size.
   */
  public boolean guest() {
    return guest;
  }

  public Order order() {
    return order;
  }

  /** The latest command that it was given. */
  public Command command() {
    return command;
  }

  public @Nullable Weapon weapon() {
    return weapon;
  }

  public boolean weaponIsSuper() {
    return weaponIsSuper;
  }

  public int ammo() {
    return ammo;
  }

  /** Ticks until it can fire again. */
  public int reload() {
    return reload;
  }

  /** Where its gun or turret points. */
  public double aimYaw() {
    return aimYaw;
  }

  public @Nullable Load carried() {
    return carried;
  }

  /** What it is driving. A driver shares the vehicle's position and cannot be hurt. */
  public @Nullable Vehicle vehicle() {
    return vehicle;
  }

  public int firedTick() {
    return firedTick;
  }

  public int kickedTick() {
    return kickedTick;
  }

  /** Nothing hurts a unit that has just arrived. */
  public boolean shielded() {
    return shielded > 0;
  }

  public boolean burning() {
    return burning > 0;
  }

  /** Slowed, and on the way to being frozen. */
  public boolean chilled() {
    return chill > 0;
  }

  public boolean frozen() {
    return frozen > 0;
  }

  public boolean flying() {
    return flying;
  }

  /** How much flight is left, from 0 to 1. */
  public double fuel() {
    return (double) fuel / Balance.FLIGHT_TICKS;
  }

  /** Enemies see a cloaked unit only from very near. */
  public boolean cloaked() {
    return cloaked;
  }

  /** What moves and is hit when this unit is commanded: its vehicle, or else itself. */
  public Actor body() {
    return vehicle != null ? vehicle : this;
  }

  /** What the fire button shoots: its vehicle's gun, its eye beam or its weapon, loaded or not. */
  public @Nullable Gun gun() {
    if (vehicle != null) {
      return vehicle.type().gun(vehicle.isSuper());
    }
    if (has(Talent.FLIES)) {
      return Gun.EYE_BEAM;
    }
    return weapon == null ? null : weapon.gun(weaponIsSuper);
  }

  /** Whether it has a gun with something in it. */
  public boolean armed() {
    Gun gun = gun();
    return gun != null && (gun.ammo() == 0 || ammo > 0);
  }

  /** Whether it can use weapons and vehicles at all. */
  public boolean usesGear() {
    return !guest && !has(Talent.FLIES);
  }

  public boolean has(Talent talent) {
    return unitClass.talent() == talent;
  }

  @Override
  void addTo(StateHash hash) {
    super.addTo(hash);
    hash.add(unitClass.ordinal()).add(isSuper).add(order.kind().ordinal()).add(command.buttons());
    hash.add(weapon == null ? -1 : weapon.ordinal()).add(weaponIsSuper).add(ammo).add(reload);
    hash.add(spin).add(carried == null ? 0 : carried.id).add(vehicle == null ? 0 : vehicle.id);
    hash.add(snappedColumn).add(chosenColumn).add(firedTick).add(kickedTick).add(groundedTick);
    hash.add(rammedTick).add(shielded).add(burning).add(chill).add(frozen).add(fuel);
    presses.addTo(hash.add(order.x()).add(order.z()));
  }
}
