package flatshade.stackmates.match;

import static java.util.Objects.requireNonNull;

import flatshade.engine.math.Angle;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.pad.Build;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.pad.Slots;
import flatshade.stackmates.tables.Balance;
import flatshade.stackmates.tables.Stat;
import flatshade.stackmates.tables.UnitClass;
import flatshade.stackmates.tables.UnitClass.Talent;
import org.jspecify.annotations.Nullable;

/** What happens at pads and bases: stacking, opening builds and repairs. */
final class Workshop {
  private static final double POP_SPEED = 7;

  private final Match match;
  private final Offer offer = new Offer();

  Workshop(Match match) {
    this.match = match;
  }

  void stack(Crate crate, Pad pad, int slot) {
    Unit handler = requireNonNull(crate.handler);
    int before = pad.slots();
    pad.put(crate, slot);
    crate.enter(Load.State.STACKED, match.ticks);
    handler.team.count(Stat.CRATES_STACKED, 1);
    handler.chosenColumn = Slots.NONE;
    match.events.add(Event.Kind.STACKED, crate).by(handler).of(pad.team()).sized(slot);
    noteChange(pad, before, handler);
  }

  void unstack(Unit unit, Pad pad, int slot) {
    int before = pad.slots();
    pad.take(slot);
    noteTheft(unit, pad.team());
    noteChange(pad, before, unit);
  }

  void noteTheft(Unit thief, Team victim) {
    if (thief.isEnemyOf(victim)) {
      thief.team.count(Stat.THEFTS, 1);
      match.events.add(Event.Kind.ROBBED, thief).of(victim);
    }
  }

  private void noteChange(Pad pad, int before, Unit handler) {
    pad.changedTick = match.ticks;
    pad.lastHandler = handler;
    for (int i = 0; i < pad.builds().size(); i++) {
      Build build = pad.builds().get(i);
      if (build.recipe().crates() > 1 && !Build.on(before).contains(build)) {
        match.events.add(Event.Kind.MERGED).at(pad).by(handler).of(pad.team()).making(build);
      }
    }
  }

  Offer offer(Pad pad, Build build, Team team, @Nullable Unit kicker) {
    Recipe.Product product = build.recipe().product();
    offer.weapon = null;
    offer.unitClass = null;
    offer.vehicle = null;
    offer.upgrades = null;
    offer.isSuper = pad.isSuper(build);
    offer.pickable = product == Recipe.Product.SPECIALIST || product == Recipe.Product.VEHICLE;
    offer.refusal = "";
    switch (product) {
      case WEAPON -> {
        offer.weapon = match.lineup().weapons().weaponFor(build.recipe());
        offer.title = offer.weapon.title();
      }
      case VEHICLE -> {
        offer.vehicle = team.vehicle;
        offer.title = team.vehicle.title();
      }
      case TROOPER -> offerUnit(UnitClass.RIVET, team, pad, kicker);
      case SPECIALIST -> offerUnit(team.specialist, team, pad, kicker);
    }
    if (!pad.working()) {
      offer.refusal = "The base is wrecked: bring it crates";
    }
    return offer;
  }

  private void offerUnit(UnitClass unitClass, Team team, Pad pad, @Nullable Unit kicker) {
    offer.unitClass = unitClass;
    offer.title = unitClass.title();
    if (team.size() < team.sizeLimit) {
      return;
    }
    if (unitClass == UnitClass.RIVET) {
      offer.refusal = "Team is full";
      return;
    }
    offer.upgrades = kicker != null && canUpgrade(kicker) ? kicker : nearestTrooper(team, pad);
    offer.refusal = offer.upgrades == null ? "Team is full, with no trooper to upgrade" : "";
  }

  private static boolean canUpgrade(Unit unit) {
    return unit.unitClass == UnitClass.RIVET && !unit.guest && unit.vehicle == null && unit.alive();
  }

  private static @Nullable Unit nearestTrooper(Team team, Pad pad) {
    Unit best = null;
    for (int i = 0; i < team.units.size(); i++) {
      Unit unit = team.units.get(i);
      if (canUpgrade(unit) && (best == null || unit.distanceTo(pad) < best.distanceTo(pad))) {
        best = unit;
      }
    }
    return best;
  }

  void open(Unit kicker, Pad pad, Build build) {
    Team team = kicker.team;
    if (!offer(pad, build, team, kicker).usable()) {
      match.events.add(Event.Kind.REFUSED, kicker).making(build).saying(offer.refusal);
      return;
    }
    int before = pad.slots();
    Place centre = useUp(pad, build, kicker);
    Entity product = produce(kicker, centre);
    team.countBuild(build.recipe());
    noteTheft(kicker, pad.team());
    match
        .events
        .add(Event.Kind.OPENED, product)
        .at(centre.x(), centre.y(), centre.z())
        .by(kicker)
        .of(pad.team())
        .making(build);
    noteChange(pad, before, kicker);
    if (pad == team.pad && build.recipe() == team.plan) {
      finishPlan(team);
    }
  }

  /** Takes a build's crates out of play, and gives the middle of where they stood. */
  private Place useUp(Pad pad, Build build, Unit kicker) {
    double x = 0;
    double z = 0;
    for (int slot = 0; slot < Slots.COUNT; slot++) {
      if (Slots.has(build.slots(), slot)) {
        match.roster.retire(pad.take(slot));
        x += pad.slotX(slot) / build.recipe().crates();
        z += pad.slotZ(slot) / build.recipe().crates();
      }
    }
    pad.settle();
    return new Place(x, pad.y, z, Angle.heading(kicker.x - x, kicker.z - z), 0);
  }

  private Entity produce(Unit kicker, Place centre) {
    if (offer.weapon != null) {
      return match.gear.toss(
          new Pickup(Pickup.Kind.WEAPON, offer.weapon, offer.isSuper), centre, kicker);
    }
    if (offer.vehicle != null) {
      return match.roster.addVehicle(kicker.team, offer.vehicle, offer.isSuper, centre);
    }
    UnitClass unitClass = requireNonNull(offer.unitClass);
    if (offer.upgrades != null) {
      return upgrade(offer.upgrades, unitClass, offer.isSuper);
    }
    Unit unit = match.roster.addUnit(kicker.team, unitClass, offer.isSuper, centre);
    unit.setVelocity(0, POP_SPEED, 0);
    return unit;
  }

  private Unit upgrade(Unit unit, UnitClass unitClass, boolean isSuper) {
    unit.unitClass = unitClass;
    unit.isSuper |= isSuper;
    unit.maxHealth = unitClass.health(unit.isSuper);
    unit.health = unit.maxHealth;
    if (!unit.usesGear()) {
      match.gear.dropWeapon(unit);
    }
    match.events.add(Event.Kind.UPGRADED, unit);
    return unit;
  }

  private static void finishPlan(Team team) {
    team.plan = null;
    for (int i = 0; i < team.units.size(); i++) {
      if (team.units.get(i).order.kind() == Order.Kind.BUILD) {
        team.units.get(i).order = Order.FREE;
      }
    }
  }

  boolean canRepair(Structure base, Team team) {
    return base.isBase()
        && !base.isEnemyOf(team)
        && !base.team.out
        && !match.overtime
        && base.health < base.maxHealth;
  }

  void repair(Unit unit, Crate crate, Structure base) {
    int percent = unit.has(Talent.HAULS) ? Balance.TROOPER_REPAIR_PERCENT : Balance.REPAIR_PERCENT;
    int gain = Math.min(base.maxHealth * percent / 100, base.maxHealth - base.health);
    match.roster.retire(crate);
    base.health += gain;
    unit.team.count(Stat.REPAIRS, 1);
    match.events.add(Event.Kind.REPAIRED, base).by(unit).sized(gain);
    if (base.wrecked && base.health >= base.maxHealth * Balance.RESTORED_PERCENT / 100) {
      base.wrecked = false;
      match.events.add(Event.Kind.RESTORED, base).by(unit);
    }
  }
}
