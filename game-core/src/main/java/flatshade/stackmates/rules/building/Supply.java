package flatshade.stackmates.rules.building;

import flatshade.engine.math.Angle;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.content.Perk;
import flatshade.stackmates.content.Perks;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.events.Spot;
import flatshade.stackmates.rules.bodies.Physics;
import flatshade.stackmates.rules.bodies.Roster;
import flatshade.stackmates.rules.movement.Loads;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Crate;
import flatshade.stackmates.state.Load;
import flatshade.stackmates.state.MatchState;
import flatshade.stackmates.state.Site;
import flatshade.stackmates.state.Structure;
import flatshade.stackmates.state.Team;
import org.jspecify.annotations.Nullable;

/** Parachutes crates into the drop zones. */
public final class Supply {
  private static final double DROP_HEIGHT =
      Loads.PARACHUTE_SPEED * Crate.FALL_TICKS / MatchState.TICKS_PER_SECOND;

  private static final double SHED_SPREAD = 50;
  private static final double SHED_SPEED = 5.5;
  private static final int TRIES = 6;
  private static final double SPACING = 1.3;

  /** A crate this far outside a zone still counts towards filling it. */
  private static final double ZONE_FRINGE = 1.5;

  /** With this many crates about for each zone, no more come until some are used. */
  private static final int MOST_CRATES_PER_ZONE = 16;

  private final MatchState match;
  private final Physics physics;
  private final Roster roster;
  private final Loads loads;

  public Supply(MatchState match, Physics physics, Roster roster, Loads loads) {
    this.match = match;
    this.physics = physics;
    this.roster = roster;
    this.loads = loads;
  }

  /** Zones start stocked, so that there is something to do at once. */
  public void start() {
    for (int i = 0; i < match.sites.size(); i++) {
      Site site = match.sites.get(i);
      int stock = site.owner == null ? match.balance.richCrates : match.balance.homeCrates;
      for (int n = 0; site.kind == Site.Kind.DROP && n < stock; n++) {
        Crate crate = drop(site);
        if (crate != null) {
          crate.placeAt(crate.x, crate.landingY, crate.z);
          crate.grounded = true;
          loads.loosen(crate);
        }
      }
    }
  }

  /** Knocks a crate off whatever has been hurt enough, towards whoever did it. */
  private void shed(Structure building) {
    if (building.maxHealth - building.health >= (building.shed + 1L) * building.sheds) {
      building.shed++;
      Actor attacker = building.lastAttacker;
      double towards = attacker == null ? building.yaw : building.headingTo(attacker);
      double heading = towards + match.rng.between(-SHED_SPREAD, SHED_SPREAD);
      if (match.crates.size() < Roster.MOST_CRATES) {
        roster.fling(building, building.height, heading, SHED_SPEED);
      }
    }
  }

  public void tick() {
    for (int i = 0; i < match.structures.size(); i++) {
      if (match.structures.get(i).sheds > 0) {
        shed(match.structures.get(i));
      }
    }
    boolean homeDue = match.ticks % match.balance.homeDropTicks == 0;
    boolean richDue = match.ticks % match.balance.richDropTicks == 0;
    for (int i = 0; (homeDue || richDue) && i < match.sites.size(); i++) {
      Site site = match.sites.get(i);
      boolean rich = site.owner == null;
      if (site.kind == Site.Kind.DROP
          && (rich ? richDue : homeDue)
          && match.crates.size() < MOST_CRATES_PER_ZONE * match.sites.size()
          && cratesAround(site.x, site.z, site.radius() + ZONE_FRINGE)
              < (rich ? match.balance.richCrates : match.balance.homeCrates)) {
        for (int crate = perksAt(site).sum(Perk::crates); crate >= 0; crate--) {
          drop(site);
        }
      }
    }
  }

  private Perks perksAt(Site site) {
    return site.owner == null ? Perks.NONE : match.lineup.perksOf(site.owner.index);
  }

  private int cratesAround(double x, double z, double range) {
    int count = 0;
    for (int i = 0; i < match.crates.size(); i++) {
      Crate crate = match.crates.get(i);
      boolean free = crate.state == Load.State.LOOSE || crate.state == Load.State.FALLING;
      count += free && crate.distanceTo(x, z) < range ? 1 : 0;
    }
    return count;
  }

  private @Nullable Crate drop(Site site) {
    Team owner = site.owner;
    if (owner != null && (owner.out || owner.cratesLeft == 0)) {
      return null;
    }
    double superChance =
        owner == null ? match.balance.richSuperChance : match.balance.homeSuperChance;
    Crate crate = drop(site.place, match.rng.chance(superChance));
    if (crate != null && owner == null) {
      crate.contested = true;
      if (!crate.isSuper && match.rng.chance(match.balance.ingredientChance)) {
        crate.ingredient = match.rng.pick(match.content.ingredients);
      }
    }
    double chance = perksAt(site).ingredientChance();
    if (crate != null && !crate.isSuper && chance > 0 && match.rng.chance(chance)) {
      crate.ingredient = match.rng.pick(match.content.ingredients);
    }
    if (crate != null && owner != null && owner.rationed()) {
      owner.cratesLeft--;
    }
    return crate;
  }

  /** Opens a parachute over a clear part of a place; none if the place has no ground. */
  public @Nullable Crate drop(Place place, boolean isSuper) {
    Crate crate = new Crate(isSuper);
    boolean placed = false;
    for (int i = 0; i < TRIES && !(placed && cratesAround(crate.x, crate.z, SPACING) == 0); i++) {
      double heading = match.rng.between(0, 360);
      double distance = Math.sqrt(match.rng.nextDouble()) * (place.radius() - crate.radius);
      double x = place.x() + Angle.sin(heading) * distance;
      double z = place.z() + Angle.cos(heading) * distance;
      placed |= physics.standAt(crate, x, place.y(), z);
    }
    if (!placed) {
      return null;
    }
    crate.landingY = crate.y;
    crate.yaw = match.rng.between(0, 90);
    crate.placeAt(crate.x, crate.y + DROP_HEIGHT, crate.z);
    crate.setVelocity(0, 0, 0);
    crate.enter(Load.State.FALLING, match.ticks);
    roster.enrol(crate, match.crates);
    match.events.add(
        new Event.Parachuted(
            match.ticks, new Spot(crate.x, crate.landingY, crate.z), crate.id, isSuper));
    return crate;
  }
}
