package flatshade.stackmates.rules.building;

import static java.util.Objects.requireNonNull;

import flatshade.engine.math.Angle;
import flatshade.engine.messages.Message;
import flatshade.engine.state.Cache;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.content.Perks;
import flatshade.stackmates.content.Stat;
import flatshade.stackmates.content.Trait;
import flatshade.stackmates.content.UnitClass;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.events.Spot;
import flatshade.stackmates.pad.Build;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.pad.Slots;
import flatshade.stackmates.rules.bodies.Roster;
import flatshade.stackmates.rules.bodies.Thefts;
import flatshade.stackmates.rules.combat.Gear;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Crate;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Load;
import flatshade.stackmates.state.MatchState;
import flatshade.stackmates.state.Order;
import flatshade.stackmates.state.Pad;
import flatshade.stackmates.state.Pickup;
import flatshade.stackmates.state.Structure;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Unit;
import org.jspecify.annotations.Nullable;

/** What happens at pads and bases: stacking, opening builds and repairs. */
public final class Workshop {
  private static final double POP_SPEED = 7;

  private final MatchState match;
  private final Roster roster;
  private final Gear gear;
  @Cache private final Offer offer = new Offer();

  public Workshop(MatchState match, Roster roster, Gear gear) {
    this.match = match;
    this.roster = roster;
    this.gear = gear;
  }

  public void stack(Crate crate, Pad pad, int slot) {
    Unit handler = requireNonNull(crate.handler);
    int before = pad.slots();
    pad.put(crate, slot);
    crate.enter(Load.State.STACKED, match.ticks);
    handler.team.count(Stat.CRATES_STACKED, 1);
    handler.chosenColumn = Slots.NONE;
    match.events.add(
        new Event.Stacked(
            match.ticks, crate.spot(), handler.id, pad.teamIndex(), slot, crate.contested));
    noteChange(pad, before, handler);
  }

  /** Tells of each build that has just ripened. */
  public void tick() {
    for (int i = 0; i < match.pads.size(); i++) {
      Pad pad = match.pads.get(i);
      for (int j = 0; j < pad.builds().size(); j++) {
        Build build = pad.builds().get(j);
        if (match.ripeness(pad, build) == 1
            && match.ticks - pad.shutSince(build) == match.balance.ripenTicks) {
          match.events.add(new Event.Ripened(match.ticks, pad.spot(), pad.teamIndex(), build));
        }
      }
    }
  }

  public void unstack(Unit unit, Pad pad, int slot) {
    int before = pad.slots();
    pad.take(slot);
    Thefts.note(match, unit, pad);
    noteChange(pad, before, unit);
  }

  private void noteChange(Pad pad, int before, Unit handler) {
    pad.changedTick = match.ticks;
    pad.lastHandler = handler;
    for (int i = 0; i < pad.builds().size(); i++) {
      Build build = pad.builds().get(i);
      if (build.recipe().crates() > 1 && !Build.on(before).contains(build)) {
        match.events.add(new Event.Merged(match.ticks, pad.spot(), pad.teamIndex(), build));
      }
    }
  }

  public Offer offer(Pad pad, Build build, Team team, @Nullable Unit kicker) {
    Perks perks = match.lineup.perksOf(team.index);
    Recipe recipe = perks.result(build.recipe());
    Recipe.Product product = recipe.product();
    offer.weapon = null;
    offer.unitClass = null;
    offer.vehicle = null;
    offer.upgrades = null;
    offer.isSuper = match.isSuper(pad, build) || perks.makesSuper(build.recipe());
    offer.mix = perks.season(build.recipe(), pad.mix(build));
    offer.pickable = product == Recipe.Product.SPECIALIST || product == Recipe.Product.VEHICLE;
    offer.refusal = Message.NONE;
    switch (product) {
      case WEAPON -> {
        offer.weapon = match.lineup.weapons().weaponFor(recipe);
        offer.result = offer.weapon.label();
      }
      case VEHICLE -> {
        offer.vehicle = team.vehicle;
        offer.result = team.vehicle.label();
      }
      case TROOPER -> offerUnit(match.content.trooper, team, pad, kicker);
      case SPECIALIST -> offerUnit(team.specialist, team, pad, kicker);
    }
    if (team.puzzling && offer.weapon != null) {
      offer.refusal = Message.of("stackmates.names.refusal.no-guns");
    }
    if (!pad.worksFor(team)) {
      offer.refusal = Message.of("stackmates.names.refusal.wrecked");
    }
    return offer;
  }

  private void offerUnit(UnitClass unitClass, Team team, Pad pad, @Nullable Unit kicker) {
    offer.unitClass = unitClass;
    offer.result = unitClass.label();
    if (team.size() < team.sizeLimit) {
      return;
    }
    if (unitClass.recipe() == Recipe.TEAMMATE) {
      offer.refusal = Message.of("stackmates.names.refusal.full");
      return;
    }
    offer.upgrades = kicker != null && canUpgrade(kicker) ? kicker : nearestTrooper(team, pad);
    offer.refusal =
        offer.upgrades == null ? Message.of("stackmates.names.refusal.no-trooper") : Message.NONE;
  }

  private static boolean canUpgrade(Unit unit) {
    return unit.unitClass.recipe() != Recipe.SPECIALIST
        && !unit.guest
        && unit.vehicle == null
        && unit.alive();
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

  public void open(Unit kicker, Pad pad, Build build) {
    Team team = kicker.team;
    if (!offer(pad, build, team, kicker).usable()) {
      match.events.add(new Event.Refused(match.ticks, kicker.spot(), kicker.id, offer.refusal));
      return;
    }
    int before = pad.slots();
    int crates = Integer.bitCount(pad.slotsUsedBy(build));
    Place centre = useUp(pad, build, kicker);
    Entity product = produce(kicker, centre);
    boolean room = offer.unitClass == null || team.size() < team.sizeLimit;
    if (room && match.lineup.perksOf(team.index).doubles(build.recipe())) {
      produce(kicker, centre.ahead(1));
    }
    team.countBuild(build.recipe());
    Thefts.note(match, kicker, pad);
    match.events.add(
        new Event.Opened(
            match.ticks,
            new Spot(centre.x(), centre.y(), centre.z()),
            kicker.id,
            pad.teamIndex(),
            build,
            crates,
            offer.mix.id(offer.result.id()),
            product.id));
    noteChange(pad, before, kicker);
    if (pad.serves(team) && build.recipe() == team.plan) {
      finishPlan(team);
    }
  }

  /** Takes a build's crates out of play, and gives the middle of where they stood. */
  private Place useUp(Pad pad, Build build, Unit kicker) {
    double x = 0;
    double z = 0;
    int used = pad.slotsUsedBy(build);
    for (int slot = 0; slot < Slots.COUNT; slot++) {
      if (Slots.has(used, slot)) {
        roster.retire(pad.take(slot));
      }
      if (Slots.has(build.slots(), slot)) {
        x += pad.slotX(slot) / build.recipe().crates();
        z += pad.slotZ(slot) / build.recipe().crates();
      }
    }
    pad.settle();
    return new Place(x, pad.y, z, Angle.heading(kicker.x - x, kicker.z - z), 0);
  }

  private Entity produce(Unit kicker, Place centre) {
    Entity product = make(kicker, centre);
    if (product instanceof Pickup weapon) {
      weapon.mix = offer.mix;
    } else if (product instanceof Actor actor) {
      actor.mix = offer.mix.or(actor.mix);
    }
    return product;
  }

  private Entity make(Unit kicker, Place centre) {
    if (offer.weapon != null) {
      return gear.toss(new Pickup(Pickup.Kind.WEAPON, offer.weapon, offer.isSuper), centre, kicker);
    }
    if (offer.vehicle != null) {
      return roster.addVehicle(kicker.team, offer.vehicle, offer.isSuper, centre);
    }
    UnitClass unitClass = requireNonNull(offer.unitClass);
    if (offer.upgrades != null) {
      return upgrade(offer.upgrades, unitClass, offer.isSuper);
    }
    Unit unit = roster.addUnit(kicker.team, unitClass, offer.isSuper, centre);
    unit.setVelocity(0, POP_SPEED, 0);
    return unit;
  }

  private Unit upgrade(Unit unit, UnitClass unitClass, boolean isSuper) {
    unit.unitClass = unitClass;
    unit.isSuper |= isSuper;
    unit.maxHealth = unitClass.health(unit.isSuper);
    unit.health = unit.maxHealth;
    if (!unit.usesGear()) {
      gear.dropWeapon(unit);
    }
    match.events.add(new Event.Upgraded(match.ticks, unit.spot(), unit.id));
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

  public void repair(Unit unit, Crate crate, Structure base) {
    int percent = (int) unit.unitClass.amount(Trait.REPAIRS, match.balance.repairPercent);
    int gain = Math.min(base.maxHealth * percent / 100, base.maxHealth - base.health);
    roster.retire(crate);
    base.health += gain;
    unit.team.count(Stat.REPAIRS, 1);
    match.events.add(new Event.Repaired(match.ticks, base.spot(), base.team.index, unit.id, gain));
    if (base.wrecked && base.health >= base.maxHealth * match.balance.restoredPercent / 100) {
      base.wrecked = false;
      match.events.add(new Event.Restored(match.ticks, base.spot(), base.team.index));
    }
  }
}
