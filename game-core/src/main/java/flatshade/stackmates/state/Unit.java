package flatshade.stackmates.state;

import flatshade.engine.play.Command;
import flatshade.stackmates.content.Gun;
import flatshade.stackmates.content.Mix;
import flatshade.stackmates.content.Trait;
import flatshade.stackmates.content.UnitClass;
import flatshade.stackmates.content.Weapon;
import flatshade.stackmates.pad.Slots;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A member of a team. It does not know whether a person, a bot or nobody commands it. */
public final class Unit extends Actor {
  public static final double RADIUS = 0.42;
  public static final double HEIGHT = 1.4;

  /** It changes when a trooper is upgraded. */
  public UnitClass unitClass;

  public boolean isSuper;

  /**
   * A guest is someone to escort or rescue: unarmed, never a player's, and outside the team's size.
   */
  public boolean guest;

  public Order order = Order.FREE;

  /** The latest command that it was given. */
  public Command command = Command.IDLE;

  public final Presses presses = new Presses();

  public @Nullable Weapon weapon;
  public boolean weaponIsSuper;
  public Mix weaponMix = Mix.PLAIN;
  public int ammo;

  /** Ticks until it can fire again. */
  public int reload;

  public int spin;

  /** Where its gun or turret points. */
  public double aimYaw;

  /** What is in its hands, which of a tower is the crate lifted last. */
  public @Nullable Load carried;

  /** The rest of a tower of crates, the first lifted first. */
  public final List<Crate> tower = new ArrayList<>();

  /** Which of the stacks that its tower could make it has picked. */
  public int stackPick;

  /** What it is in, in either seat. It shares the vehicle's position and cannot be hurt. */
  public @Nullable Vehicle vehicle;

  /** The column that a carried crate last snapped to, and the one chosen by hand, if any. */
  public int snappedColumn = Slots.NONE;

  public int chosenColumn = Slots.NONE;

  public int firedTick = NEVER;
  public int kickedTick = NEVER;
  public int groundedTick = NEVER;
  public int rammedTick = NEVER;
  public int shieldTicks;
  public int burnTicks;
  public int chillTicks;
  public int frozenTicks;

  /** Ticks of flight that it has used, and not yet won back on the ground. */
  public int flownTicks;

  public boolean flying;

  /** Enemies see a cloaked unit only from very near. */
  public boolean cloaked;

  public Unit(Team team, UnitClass unitClass, boolean isSuper) {
    super(team, unitClass.health(isSuper), RADIUS, HEIGHT);
    this.unitClass = unitClass;
    this.isSuper = isSuper;
  }

  /** Nothing hurts a unit that has just arrived. */
  public boolean shielded() {
    return shieldTicks > 0;
  }

  public boolean burning() {
    return burnTicks > 0;
  }

  /** Slowed, and on the way to being frozen. */
  public boolean chilled() {
    return chillTicks > 0;
  }

  public boolean frozen() {
    return frozenTicks > 0;
  }

  /** How much flight is left, from 0 to 1. */
  public double fuel() {
    return 1 - flownTicks / unitClass.amount(Trait.FLIES, 1);
  }

  /** What moves and is hit when this unit is commanded: its vehicle, or else itself. */
  public Actor body() {
    return vehicle != null ? vehicle : this;
  }

  public boolean isGunner() {
    return vehicle != null && vehicle.gunner == this;
  }

  /** What the fire button shoots: its vehicle's gun, its class's or its weapon, loaded or not. */
  public @Nullable Gun gun() {
    if (vehicle != null) {
      return isGunner()
          ? vehicle.type.gunnersGun(vehicle.isSuper)
          : vehicle.type.gun(vehicle.isSuper);
    }
    if (unitClass.gun() != null) {
      return unitClass.gun();
    }
    return weapon == null ? null : weapon.gun(weaponIsSuper);
  }

  /**
   * The ingredients in its shots: its weapon's, and else whatever is on top of it or its vehicle.
   */
  public Mix shotMix() {
    Mix own = body().mix.top() == null ? Mix.PLAIN : new Mix(null, body().mix.top());
    return hasBuiltInGun() ? own : weaponMix.or(own);
  }

  public int cratesCarried() {
    return carried instanceof Crate ? 1 + tower.size() : 0;
  }

  /** Takes what is in its hands, which the next crate of a tower replaces. */
  public Load handOver() {
    Load load = Objects.requireNonNull(carried);
    carried = tower.isEmpty() ? null : tower.remove(tower.size() - 1);
    return load;
  }

  /** Whether it has a gun with something in it. */
  public boolean armed() {
    return hasBuiltInGun() || (weapon != null && ammo > 0);
  }

  /** Whether it can use weapons and vehicles at all. */
  public boolean usesGear() {
    return !guest && unitClass.gun() == null;
  }

  /** Whether what it shoots is part of its class or its vehicle, and so needs no ammunition. */
  public boolean hasBuiltInGun() {
    return vehicle != null || unitClass.gun() != null;
  }

  public boolean has(Trait trait) {
    return unitClass.has(trait);
  }

  @Override
  public void forgetOthers() {
    super.forgetOthers();
    order = Order.FREE;
  }

  @Override
  void sync(MatchLedger ledger) {
    super.sync(ledger);
    order = order.synced(ledger);
    command = ledger.command(command);
    unitClass = ledger.choice("unit-class", unitClass, ledger.match.content.classes);
    isSuper = ledger.flag("is-super", isSuper);
    guest = ledger.flag("guest", guest);
    presses.sync(ledger);
    weapon = ledger.weapon(weapon);
    weaponIsSuper = ledger.flag("weapon-is-super", weaponIsSuper);
    ammo = ledger.number("ammo", ammo);
    reload = ledger.number("reload", reload);
    spin = ledger.number("spin", spin);
    aimYaw = ledger.exact("aim-yaw", aimYaw);
    carried = ledger.entity("carried", carried);
    ledger.entities("tower", tower);
    stackPick = ledger.count("stack-pick", stackPick);
    weaponMix = ledger.mix(weaponMix);
    vehicle = ledger.entity("vehicle", vehicle);
    snappedColumn = ledger.number("snapped-column", snappedColumn);
    chosenColumn = ledger.number("chosen-column", chosenColumn);
    firedTick = ledger.number("fired-tick", firedTick);
    kickedTick = ledger.number("kicked-tick", kickedTick);
    groundedTick = ledger.number("grounded-tick", groundedTick);
    rammedTick = ledger.number("rammed-tick", rammedTick);
    shieldTicks = ledger.number("shield-ticks", shieldTicks);
    burnTicks = ledger.number("burn-ticks", burnTicks);
    chillTicks = ledger.number("chill-ticks", chillTicks);
    frozenTicks = ledger.number("frozen-ticks", frozenTicks);
    flownTicks = ledger.number("flown-ticks", flownTicks);
    flying = ledger.flag("flying", flying);
    cloaked = ledger.flag("cloaked", cloaked);
  }
}
