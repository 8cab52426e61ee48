package flatshade.stackmates.rules.bodies;

import flatshade.engine.BadInput;
import flatshade.engine.math.Angle;
import flatshade.stackmates.arena.Arena;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.content.Measures;
import flatshade.stackmates.content.Perk;
import flatshade.stackmates.content.UnitClass;
import flatshade.stackmates.content.VehicleType;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Crate;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Lineup;
import flatshade.stackmates.state.Load;
import flatshade.stackmates.state.MatchState;
import flatshade.stackmates.state.Pad;
import flatshade.stackmates.state.Position;
import flatshade.stackmates.state.Seat;
import flatshade.stackmates.state.Site;
import flatshade.stackmates.state.Structure;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Unit;
import flatshade.stackmates.state.Vehicle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Brings teams, units and everything else into the match, and clears away what has gone. */
public final class Roster {
  /** With this many crates about, a mission's rows bring no more. */
  public static final int MOST_CRATES = 200;

  private static final double DOOR_DISTANCE = 2.6;
  private static final double ARRIVAL_SPACING = 1.1;
  private static final int ARRIVALS_PER_ROW = 5;
  private static final double FLING_RISE = 8;

  private final MatchState match;
  private final Physics physics;

  public Roster(MatchState match, Physics physics) {
    this.match = match;
    this.physics = physics;
  }

  public void enterTeams() {
    List<Lineup.Entrant> entrants = match.lineup.teams();
    List<Arena.Home> homes = match.arena.homes();
    if (entrants.size() > homes.size()) {
      throw new BadInput(
          "This arena has room for " + homes.size() + " teams, not " + entrants.size() + ".");
    }
    for (int i = 0; i < entrants.size(); i++) {
      Place door = homes.get(i).base().ahead(DOOR_DISTANCE);
      int sizeLimit = match.lineup.teamSize() + match.lineup.perksOf(i).sum(Perk::crew);
      Team team = new Team(i, entrants.get(i), door, sizeLimit, match.content);
      match.teams.add(team);
      for (int seat = 0; seat < entrants.get(i).seats(); seat++) {
        match.seats.add(new Seat(match.seats.size(), team));
      }
    }
  }

  public void laySharedPads() {
    for (Place place : match.arena.sharedPads()) {
      match.pads.add(new Pad(null, place));
    }
  }

  public void buildHome(Team team) {
    Arena.Home home = match.arena.homes().get(team.index);
    team.base =
        addStructure(
            new Structure(
                team,
                "base",
                match.balance.baseHealth + match.lineup.perksOf(team.index).sum(Perk::base),
                Measures.BASE_RADIUS,
                Measures.BASE_HEIGHT),
            home.base());
    for (Place place : home.pads()) {
      match.pads.add(new Pad(team, place));
    }
    team.pad =
        home.pads().isEmpty()
            ? match.nearestPad(team, team.base)
            : match.pads.get(match.pads.size() - home.pads().size());
    for (Place drop : home.drops()) {
      addSite(Site.Kind.DROP, drop, team);
    }
  }

  public Site addSite(Site.Kind kind, Place place, @Nullable Team owner) {
    Site site = new Site(kind, place, owner);
    match.sites.add(site);
    match.sitesEver.add(site);
    return site;
  }

  public Structure addStructure(Structure structure, Place place) {
    structure.yaw = place.yaw();
    structure.grounded = true;
    structure.placeAt(place.x(), place.y(), place.z());
    return enrol(structure, match.structures);
  }

  public <T extends Entity> T enrol(T entity, List<T> list) {
    entity.id = ++match.lastId;
    entity.bornTick = match.ticks;
    list.add(entity);
    return entity;
  }

  /** Stands an entity on clear ground at a place, or as near as there is any. */
  public void stand(Entity entity, Place place) {
    entity.yaw = place.yaw();
    if (!physics.standNear(entity, place.x(), place.y(), place.z())) {
      entity.placeAt(place.x(), place.y(), place.z());
    }
    if (entity instanceof Actor actor) {
      actor.noteSafeGround();
    }
    match.grid.file(entity);
  }

  public Unit addUnit(Team team, UnitClass unitClass, boolean isSuper, Place place) {
    Unit unit = enrol(new Unit(team, unitClass, isSuper), match.units);
    team.units.add(unit);
    stand(unit, place);
    unit.aimYaw = unit.yaw;
    match.events.add(new Event.Arrived(match.ticks, unit.spot(), unit.id));
    return unit;
  }

  /** Where the nth of several arrivals stands: in rows, filled from the middle outwards. */
  public static Place inRank(Place place, int n) {
    int file = n % ARRIVALS_PER_ROW;
    int steps = (file + 1) / 2;
    double aside = (file % 2 == 0 ? -steps : steps) * ARRIVAL_SPACING;
    int rank = n / ARRIVALS_PER_ROW;
    Place row = place.ahead(rank * ARRIVAL_SPACING);
    double x = row.x() + Angle.cos(place.yaw()) * aside;
    double z = row.z() - Angle.sin(place.yaw()) * aside;
    return new Place(x, place.y(), z, place.yaw(), place.radius());
  }

  public Vehicle addVehicle(Team team, VehicleType type, boolean isSuper, Place place) {
    Vehicle vehicle = enrol(new Vehicle(team, type, isSuper), match.vehicles);
    stand(vehicle, place);
    vehicle.turretYaw = vehicle.yaw;
    return vehicle;
  }

  /** Sends a new crate flying from some height over a point, at so many cells a second. */
  public Crate fling(Position from, double height, double heading, double speed) {
    Crate crate = enrol(new Crate(false), match.crates);
    crate.contested = true;
    crate.placeAt(from.x, from.y + height, from.z);
    crate.setVelocity(Angle.sin(heading) * speed, FLING_RISE, Angle.cos(heading) * speed);
    crate.enter(Load.State.LOOSE, match.ticks);
    match.grid.file(crate);
    return crate;
  }

  /** Takes an entity out of play. It leaves the lists at the end of the tick. */
  public void retire(Entity entity) {
    entity.gone = true;
    match.grid.remove(entity);
    match.anyGone = true;
  }

  public void rememberPositions() {
    for (int i = 0; i < match.everything.size(); i++) {
      List<? extends Entity> entities = match.everything.get(i);
      for (int j = 0; j < entities.size(); j++) {
        entities.get(j).remember();
      }
    }
  }

  /** Clears away what has gone. */
  public void sweep() {
    if (match.anyGone) {
      match.anyGone = false;
      for (int i = 0; i < match.everything.size(); i++) {
        sweep(match.everything.get(i));
      }
      for (int i = 0; i < match.teams.size(); i++) {
        sweep(match.teams.get(i).units);
      }
    }
  }

  private static <T extends Entity> void sweep(List<T> entities) {
    int kept = 0;
    for (int i = 0; i < entities.size(); i++) {
      if (!entities.get(i).gone) {
        entities.set(kept++, entities.get(i));
      } else {
        entities.get(i).forgetOthers();
      }
    }
    while (entities.size() > kept) {
      entities.remove(entities.size() - 1);
    }
  }

  /** Sends free troopers, one by one, until a team has so many units. */
  public void reinforce(Team team, int size, int waitTicks) {
    if (team.out || team.size() >= size) {
      team.reinforcementTicks = 0;
    } else if (team.reinforcementTicks == 0) {
      team.reinforcementTicks = waitTicks;
    } else if (--team.reinforcementTicks == 0) {
      addUnit(team, match.content.trooper, false, team.home).shieldTicks =
          match.balance.arrivalShieldTicks;
    }
  }

  /** Stands an actor on clear ground near a point, or failing that at its home. */
  public void putBack(Actor actor, double x, double y, double z) {
    if (!physics.standNear(actor, x, y, z)) {
      stand(actor, actor.team.home);
    }
    match.grid.file(actor);
  }

  public void freeFromWalls(Entity entity) {
    if (physics.isInsideSolid(entity) && !physics.standNear(entity, entity.x, entity.y, entity.z)) {
      match.events.add(new Event.Splashed(match.ticks, entity.spot(), entity.id));
      retire(entity);
    } else if (entity.filed) {
      match.grid.file(entity);
    }
  }
}
