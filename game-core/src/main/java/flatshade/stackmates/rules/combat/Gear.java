package flatshade.stackmates.rules.combat;

import flatshade.engine.state.Cache;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.arena.Terrain;
import flatshade.stackmates.content.Mix;
import flatshade.stackmates.content.Stat;
import flatshade.stackmates.content.Weapon;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.rules.bodies.Health;
import flatshade.stackmates.rules.bodies.Physics;
import flatshade.stackmates.rules.bodies.Roster;
import flatshade.stackmates.rules.bodies.Thefts;
import flatshade.stackmates.rules.movement.Crowding;
import flatshade.stackmates.state.Crate;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.MatchState;
import flatshade.stackmates.state.Pickup;
import flatshade.stackmates.state.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Weapons, health and ammunition on the ground, and who takes them. */
public final class Gear {
  private static final double TOSS_SECONDS = 0.4;
  private static final double TOUCH_RANGE = 0.55;
  private static final double DROP_DISTANCE = 1.4;

  /** What has been kicked out for someone steers towards them while it is in the air. */
  private static final double HOMING_RATE = 6;

  /** It has to be seen to come out before it can be taken. */
  private static final int SHOWING_TICKS = 14;

  /** For this long a unit leaves alone what it dropped, and what was meant for someone else. */
  private static final int MANNERS_TICKS = 90;

  /** Nobody runs past a pickup in this time, so it need not look for takers more often. */
  private static final int LOOK_TICKS = 3;

  private final MatchState match;
  private final Physics physics;
  private final Health health;
  private final Roster roster;
  private final Crowding crowding;
  @Cache private final List<Entity> nearby = new ArrayList<>();

  public Gear(MatchState match, Physics physics, Health health, Roster roster, Crowding crowding) {
    this.match = match;
    this.physics = physics;
    this.health = health;
    this.roster = roster;
    this.crowding = crowding;
  }

  public void tick() {
    for (int i = 0; i < match.pickups.size(); i++) {
      Pickup pickup = match.pickups.get(i);
      if (!pickup.gone) {
        tick(pickup);
      }
    }
  }

  private void tick(Pickup pickup) {
    if (!pickup.grounded) {
      Unit catcher = pickup.meantFor;
      if (catcher != null && catcher.vehicle == null) {
        pickup.vx = (catcher.x - pickup.x) * HOMING_RATE;
        pickup.vz = (catcher.z - pickup.z) * HOMING_RATE;
      }
      physics.move(pickup, false);
      match.grid.file(pickup);
    } else {
      pickup.vx = 0;
      pickup.vz = 0;
    }
    if (--pickup.ticksLeft == 0 || physics.isLost(pickup)) {
      roster.retire(pickup);
    } else if (match.ticks - pickup.bornTick >= SHOWING_TICKS
        && pickup.ticksLeft % LOOK_TICKS == 0) {
      crowding.keepOutOfBuildings(pickup);
      offerAround(pickup);
    }
  }

  private void offerAround(Pickup pickup) {
    match.grid.search(pickup.x, pickup.z, TOUCH_RANGE, nearby);
    Unit taker = null;
    for (int i = 0; i < nearby.size(); i++) {
      if (nearby.get(i) instanceof Unit unit
          && unit.alive()
          && unit.overlapsInHeight(pickup)
          && wants(unit, pickup)
          && (taker == null || unit == pickup.meantFor)) {
        taker = unit;
      }
    }
    if (taker != null) {
      take(taker, pickup);
    }
  }

  private boolean wants(Unit unit, Pickup pickup) {
    boolean fresh = match.ticks - pickup.bornTick < MANNERS_TICKS;
    boolean inFlightToAnother =
        !pickup.grounded && pickup.meantFor != null && pickup.meantFor != unit;
    if (inFlightToAnother || (fresh && pickup.droppedBy == unit)) {
      return false;
    }
    Weapon held = unit.weapon;
    Weapon offered = pickup.weapon;
    if (offered == null) {
      return pickup.kind == Pickup.Kind.HEALTH ? unit.health < unit.maxHealth : lacksAmmo(unit) > 0;
    }
    if (held == null || unit.ammo == 0) {
      return unit.usesGear();
    }
    if (pickup.droppedBy == unit) {
      return false;
    }
    int gain =
        worth(offered, pickup.isSuper, pickup.mix)
            - worth(held, unit.weaponIsSuper, unit.weaponMix);
    // A second one of the same is left for a team-mate, until the first runs low.
    return (gain == 0 && offered.equals(held))
        ? lacksAmmo(unit) > 0.5
        : gain >= 0 && pickup.meantFor == unit;
  }

  private static int worth(Weapon weapon, boolean isSuper, Mix mix) {
    return 4 * weapon.recipe().crates() + (isSuper ? 1 : 0) + mix.count();
  }

  /** The share of a full load that a unit's weapon is short of. */
  private static double lacksAmmo(Unit unit) {
    return unit.weapon == null ? 0 : 1 - (double) unit.ammo / fullAmmo(unit);
  }

  private static int fullAmmo(Unit unit) {
    return unit.weapon == null ? 0 : unit.weapon.gun(unit.weaponIsSuper).ammo();
  }

  private void take(Unit unit, Pickup pickup) {
    switch (pickup.kind) {
      case WEAPON -> {
        takeWeapon(unit, pickup);
        return;
      }
      case HEALTH -> health.heal(unit, pickup.isSuper ? unit.maxHealth : match.balance.crateHealth);
      case AMMO -> unit.ammo = fullAmmo(unit);
    }
    useUp(pickup, unit);
  }

  public void takeWeapon(Unit unit, Pickup pickup) {
    if (Objects.equals(pickup.weapon, unit.weapon)
        && pickup.isSuper == unit.weaponIsSuper
        && pickup.mix.equals(unit.weaponMix)) {
      unit.ammo = Math.min(fullAmmo(unit), unit.ammo + pickup.ammo);
    } else {
      dropWeapon(unit);
      arm(unit, pickup.weapon, pickup.isSuper, pickup.ammo);
      unit.weaponMix = pickup.mix;
    }
    useUp(pickup, unit);
  }

  public static void arm(Unit unit, @Nullable Weapon weapon, boolean isSuper, int ammo) {
    unit.weapon = weapon;
    unit.weaponIsSuper = isSuper;
    unit.weaponMix = Mix.PLAIN;
    unit.ammo = ammo;
    unit.spin = 0;
  }

  private void useUp(Pickup pickup, Unit unit) {
    match.events.add(
        new Event.Taken(
            match.ticks, pickup.spot(), unit.id, pickup.weapon == null ? "" : pickup.weapon.id()));
    roster.retire(pickup);
  }

  /** An empty weapon is thrown away for good. */
  public void dropWeapon(Unit unit) {
    if (unit.weapon == null) {
      return;
    }
    if (unit.ammo > 0) {
      Pickup pickup = new Pickup(Pickup.Kind.WEAPON, unit.weapon, unit.weaponIsSuper);
      pickup.ammo = unit.ammo;
      pickup.mix = unit.weaponMix;
      pickup.droppedBy = unit;
      Place from = new Place(unit.x, unit.y, unit.z, unit.yaw, 0);
      Place to = from.ahead(DROP_DISTANCE);
      boolean safe = match.terrain.groundAt(to.x(), unit.middleY(), to.z()) != Terrain.NO_GROUND;
      toss(pickup, from, safe ? to : from);
    }
    arm(unit, null, false, 0);
    match.events.add(new Event.Disarmed(match.ticks, unit.spot(), unit.id));
  }

  public void snatch(Unit thief, Unit victim) {
    if (victim.weapon != null) {
      dropWeapon(thief);
      arm(thief, victim.weapon, victim.weaponIsSuper, victim.ammo);
      thief.weaponMix = victim.weaponMix;
      arm(victim, null, false, 0);
      match.events.add(new Event.Disarmed(match.ticks, victim.spot(), victim.id));
      Thefts.note(match, thief, victim.team);
    }
  }

  /** A kicked crate gives whichever its kicker is shorter of. */
  public void breakOpen(Crate crate, Unit kicker) {
    double lacksHealth = 1 - (double) kicker.health / kicker.maxHealth;
    Pickup.Kind kind = lacksAmmo(kicker) > lacksHealth ? Pickup.Kind.AMMO : Pickup.Kind.HEALTH;
    roster.retire(crate);
    kicker.team.count(Stat.CRATES_BROKEN, 1);
    match.events.add(new Event.CrateBroken(match.ticks, crate.spot(), kicker.id));
    toss(new Pickup(kind, null, crate.isSuper), new Place(crate.x, crate.y, crate.z, 0, 0), kicker);
  }

  public Pickup toss(Pickup pickup, Place from, Unit catcher) {
    pickup.meantFor = catcher;
    return toss(pickup, from, new Place(catcher.x, catcher.y, catcher.z, 0, 0));
  }

  Pickup toss(Pickup pickup, Place from, Place to) {
    pickup.ticksLeft = match.balance.pickupTicks;
    pickup.placeAt(from.x(), from.y() + pickup.height, from.z());
    physics.launch(pickup, to.x(), to.y(), to.z(), TOSS_SECONDS);
    match.grid.file(roster.enrol(pickup, match.pickups));
    return pickup;
  }
}
