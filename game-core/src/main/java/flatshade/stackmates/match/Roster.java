package flatshade.stackmates.match;

import flatshade.engine.BadInput;
import flatshade.engine.math.Angle;
import flatshade.stackmates.arena.Arena;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.tables.Balance;
import flatshade.stackmates.tables.UnitClass;
import flatshade.stackmates.tables.VehicleType;
import java.util.List;

/** Brings teams, units and everything else into the match, and clears away what has gone. */
final class Roster {
  private static final double DOOR_DISTANCE = 2.6;
  private static final double ARRIVAL_SPACING = 1.1;
  private static final int ARRIVALS_PER_ROW = 5;

  private final Match match;
  final List<List<? extends Entity>> everything;
  private int lastId;
  private boolean anyGone;

  Roster(Match match) {
    this.match = match;
    everything =
        List.of(
            match.units,
            match.vehicles,
            match.structures,
            match.crates,
            match.tokens,
            match.pickups,
            match.shots);
  }

  void enterTeams() {
    List<Lineup.Entrant> entrants = match.lineup().teams();
    List<Arena.Home> homes = match.arena().homes();
    if (entrants.size() > homes.size()) {
      throw new BadInput(
          "This arena has room for " + homes.size() + " teams, not " + entrants.size() + ".");
    }
    for (int i = 0; i < entrants.size(); i++) {
      Place door = homes.get(i).base().ahead(DOOR_DISTANCE);
      Team team = new Team(i, entrants.get(i), door, match.lineup().teamSize());
      match.teams.add(team);
      for (int seat = 0; seat < entrants.get(i).seats(); seat++) {
        match.seats.add(new Seat(match.seats.size(), team));
      }
    }
  }

  void buildHome(Team team) {
    Arena.Home home = match.arena().homes().get(team.index());
    team.base =
        addStructure(
            new Structure(
                team, "base", Balance.BASE_HEALTH, Balance.BASE_RADIUS, Balance.BASE_HEIGHT),
            home.base());
    Pad pad = new Pad(team, home.pad());
    team.pad = pad;
    match.pads.add(pad);
    for (Place drop : home.drops()) {
      match.sites.add(new Site(Site.Kind.DROP, drop, team));
    }
  }

  Structure addStructure(Structure structure, Place place) {
    structure.yaw = place.yaw();
    structure.grounded = true;
    structure.placeAt(place.x(), place.y(), place.z());
    return enrol(structure, match.structures);
  }

  <T extends Entity> T enrol(T entity, List<T> list) {
    entity.id = ++lastId;
    entity.bornTick = match.ticks;
    list.add(entity);
    return entity;
  }

  /** Stands an entity on clear ground at a place, or as near as there is any. */
  void stand(Entity entity, Place place) {
    entity.yaw = place.yaw();
    if (!match.physics.standNear(entity, place.x(), place.y(), place.z())) {
      entity.placeAt(place.x(), place.y(), place.z());
    }
    if (entity instanceof Actor actor) {
      match.movement.noteSafeGround(actor);
    }
    match.grid.file(entity);
  }

  Unit addUnit(Team team, UnitClass unitClass, boolean isSuper, Place place) {
    Unit unit = enrol(new Unit(team, unitClass, isSuper), match.units);
    team.units.add(unit);
    stand(unit, place);
    unit.aimYaw = unit.yaw;
    match.events.add(Event.Kind.SPAWNED, unit);
    return unit;
  }

  /** Where the nth of several arrivals stands: in rows, filled from the middle outwards. */
  static Place inRank(Place place, int n) {
    int file = n % ARRIVALS_PER_ROW;
    int steps = (file + 1) / 2;
    double aside = (file % 2 == 0 ? -steps : steps) * ARRIVAL_SPACING;
    int rank = n / ARRIVALS_PER_ROW;
    Place row = place.ahead(rank * ARRIVAL_SPACING);
    double x = row.x() + Angle.cos(place.yaw()) * aside;
    double z = row.z() - Angle.sin(place.yaw()) * aside;
    return new Place(x, place.y(), z, place.yaw(), place.radius());
  }

  Vehicle addVehicle(Team team, VehicleType type, boolean isSuper, Place place) {
    Vehicle vehicle = enrol(new Vehicle(team, type, isSuper), match.vehicles);
    stand(vehicle, place);
    vehicle.turretYaw = vehicle.yaw;
    return vehicle;
  }

  /** Takes an entity out of play. It leaves the lists at the end of the tick. */
  void retire(Entity entity) {
    entity.gone = true;
    match.grid.remove(entity);
    anyGone = true;
  }

  void rememberPositions() {
    for (int i = 0; i < everything.size(); i++) {
      List<? extends Entity> entities = everything.get(i);
      for (int j = 0; j < entities.size(); j++) {
        entities.get(j).remember();
      }
    }
  }

  void tick() {
    if (anyGone) {
      anyGone = false;
      for (int i = 0; i < everything.size(); i++) {
        sweep(everything.get(i));
      }
      for (int i = 0; i < match.teams.size(); i++) {
        sweep(match.teams.get(i).units);
      }
    }
    for (int i = 0; i < match.teams.size(); i++) {
      reinforce(match.teams.get(i));
    }
  }

  private static <T extends Entity> void sweep(List<T> entities) {
    int kept = 0;
    for (int i = 0; i < entities.size(); i++) {
      if (!entities.get(i).gone) {
        entities.set(kept++, entities.get(i));
      }
    }
    while (entities.size() > kept) {
      entities.remove(entities.size() - 1);
    }
  }

  private void reinforce(Team team) {
    if (team.out || team.size() >= match.mode().reinforcesTo(match, team)) {
      team.reinforcementTicks = 0;
    } else if (team.reinforcementTicks == 0) {
      team.reinforcementTicks = Balance.REINFORCEMENT_TICKS;
    } else if (--team.reinforcementTicks == 0) {
      addUnit(team, UnitClass.RIVET, false, team.home()).shielded = Balance.ARRIVAL_SHIELD_TICKS;
    }
  }
}
