package flatshade.stackmates.state;

import flatshade.engine.math.Rng;
import flatshade.engine.messages.Message;
import flatshade.engine.state.Cache;
import flatshade.engine.state.Fixed;
import flatshade.engine.world.WorldState;
import flatshade.stackmates.arena.Arena;
import flatshade.stackmates.arena.Terrain;
import flatshade.stackmates.content.Balance;
import flatshade.stackmates.content.Content;
import flatshade.stackmates.content.VehicleType;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.pad.Build;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that is in a match, and how far it has got. Anyone may read it, and only the rules write. */
public class MatchState {
  public static final int TICKS_PER_SECOND = 60;
  public static final double SECONDS_PER_TICK = 1.0 / TICKS_PER_SECOND;

  private static final double RIPE_ENOUGH_TO_SHOW = 0.2;

  @Fixed public final Arena arena;
  public final Lineup lineup;
  public final Content content;
  public final Balance balance;

  /** What a team can pick from at a vehicle's bubble, the default first. */
  @Fixed public final List<VehicleType> vehicleChoices;

  public final Terrain terrain;
  public final Rng rng;
  public final Vision vision;
  @Cache public final Grid grid;

  public final List<Team> teams = new ArrayList<>();
  public final List<Seat> seats = new ArrayList<>();

  /** Every living unit, drivers included. */
  public final List<Unit> units = new ArrayList<>();

  public final List<Vehicle> vehicles = new ArrayList<>();

  /** Bases and missions' buildings, wrecked or not. */
  public final List<Structure> structures = new ArrayList<>();

  public final List<Stack> stacks = new ArrayList<>();
  public final List<Fixture> fixtures = new ArrayList<>();
  public final List<Pad> pads = new ArrayList<>();

  /** Every crate, whatever its {@linkplain Load#state state}. */
  public final List<Crate> crates = new ArrayList<>();

  public final List<Token> tokens = new ArrayList<>();
  public final List<Pickup> pickups = new ArrayList<>();
  public final List<Shot> shots = new ArrayList<>();

  /** The attacks that have been warned of, and have yet to land. */
  public final List<Blow> blows = new ArrayList<>();

  /** The drop zones, posts, pens and spots that are in use. */
  public final List<Site> sites = new ArrayList<>();

  /** A team and its allies; empty until the end, and after a draw. */
  public final List<Team> winners = new ArrayList<>();

  /** Every site that there has been. A bot may still be making for one that has closed. */
  public final List<Site> sitesEver = new ArrayList<>();

  /** The lists of entities, each in order of id. */
  public final List<List<? extends Entity>> everything =
      List.of(units, vehicles, structures, stacks, fixtures, crates, tokens, pickups, shots);

  /** What happened in the latest tick. No rule reads it. */
  @Cache public final List<Event> events = new ArrayList<>();

  public int lastId;

  /** Whether anything in the lists has gone, and is waiting to be swept out. */
  public boolean anyGone;

  public int ticks;

  /** In overtime bases crumble and cannot be repaired, and everyone sees everything. */
  public boolean overtime;

  public boolean ended;

  /** Why it ended, in a few words. */
  public Message verdict = Message.NONE;

  protected MatchState(Arena arena, Lineup lineup) {
    this.arena = arena;
    this.lineup = lineup;
    content = arena.content();
    balance = content.balance;
    vehicleChoices = content.vehiclesWith(lineup.weapons());
    terrain = new Terrain(new WorldState(arena.world(), TICKS_PER_SECOND), arena.bounds());
    rng = new Rng(lineup.seed());
    vision = new Vision(this, arena.bounds());
    grid = new Grid(arena.bounds());
  }

  /** The seat that is in charge of a unit, if any is. */
  public @Nullable Seat seatOf(Unit unit) {
    for (int i = 0; i < seats.size(); i++) {
      if (seats.get(i).unit == unit) {
        return seats.get(i);
      }
    }
    return null;
  }

  /** Whether a team or its allies can see something. Structures and tokens are always known. */
  public boolean sees(Team team, Entity entity) {
    return vision.sees(team, entity);
  }

  /** Of the pads that serve a team, the nearest to something. */
  public @Nullable Pad nearestPad(Team team, Position from) {
    Pad nearest = null;
    for (int i = 0; i < pads.size(); i++) {
      Pad pad = pads.get(i);
      if (pad.serves(team)
          && (nearest == null || from.distanceTo(pad) < from.distanceTo(nearest))) {
        nearest = pad;
      }
    }
    return nearest;
  }

  public boolean sees(Team team, double x, double z) {
    return vision.sees(team, x, z);
  }

  /** Whether something is riding on the water, with no ground under it. */
  public boolean isAfloat(Entity entity) {
    return entity.floats()
        && entity.grounded
        && terrain.groundAt(entity.x, entity.middleY(), entity.z) == Terrain.NO_GROUND;
  }

  /** Whether no solid lies between the middles of two entities. */
  public boolean isClear(Entity from, Entity to) {
    return terrain.isClear(from.x, from.middleY(), from.z, to.x, to.middleY(), to.z);
  }

  /**
   * Replaces a list's contents with the units on foot, vehicles, structures, stacks, fixtures,
   * loose loads and pickups whose edge is within range of a point, seen or not.
   */
  public void near(double x, double z, double range, List<Entity> found) {
    grid.search(x, z, range, found);
    for (int i = 0; i < structures.size(); i++) {
      Structure structure = structures.get(i);
      if (Geometry.gapToSquare(x, z, structure.x, structure.z, structure.radius) <= range) {
        found.add(structure);
      }
    }
  }

  /** The entity with an id, until the tick after it has gone. */
  public @Nullable Entity find(int id) {
    for (int i = 0; i < everything.size(); i++) {
      List<? extends Entity> entities = everything.get(i);
      for (int j = 0; j < entities.size() && entities.get(j).id <= id; j++) {
        if (entities.get(j).id == id) {
          return entities.get(j);
        }
      }
    }
    return null;
  }

  List<Entity> entities() {
    List<Entity> all = new ArrayList<>();
    for (List<? extends Entity> entities : everything) {
      all.addAll(entities);
    }
    return all;
  }

  /** Brings the caches into line with a state that has just been restored. */
  public void rebuildCaches() {
    events.clear();
    List<Entity> all = entities();
    grid.refill(all);
    for (Entity entity : all) {
      entity.remember();
    }
  }

  public void sync(MatchLedger ledger) {
    ticks = ledger.count("ticks", ticks);
    lastId = ledger.count("last-id", lastId);
    anyGone = ledger.flag("any-gone", anyGone);
    overtime = ledger.flag("overtime", overtime);
    ended = ledger.flag("ended", ended);
    verdict = ledger.message("verdict", verdict);
    rng.sync(ledger);
    vision.sync(ledger);
    for (List<? extends Entity> entities : everything) {
      ledger.entities("entities", entities);
    }
    ledger.list("winners", winners, teams.get(0), team -> ledger.team("winner", team));
    ledger.resize("seats", seats, () -> new Seat(seats.size(), teams.get(0)));
    ledger.resize("sites", sitesEver, () -> new Site(Site.Kind.SPOT, teams.get(0).home, null));
    ledger.sites("open-sites", sites);
    ledger.resize("blows", blows, Blow::new);
    for (Blow blow : blows) {
      blow.sync(ledger);
    }
    for (Team team : teams) {
      team.sync(ledger);
    }
    for (Seat seat : seats) {
      seat.sync(ledger);
    }
    for (Pad pad : pads) {
      pad.sync(ledger);
    }
    for (Site site : sitesEver) {
      site.sync(ledger);
    }
  }

  /**
   * How near a build that is left shut is to turning super, from 0 to 1. A single crate never
   * ripens.
   */
  public double ripeness(Pad pad, Build build) {
    return build.recipe().crates() == 1
        ? 0
        : Math.min(1, (double) (ticks - pad.shutSince(build)) / balance.ripenTicks);
  }

  /** Whether a build would give the super version, by its crates or by having ripened. */
  public boolean isSuper(Pad pad, Build build) {
    return pad.holdsSuperCrate(build) || ripeness(pad, build) == 1;
  }

  /** Whether a pad holds a build that is so far ripe that every team is shown it. */
  public boolean isRipening(Pad pad) {
    List<Build> builds = pad.builds();
    return !builds.isEmpty() && ripeness(pad, builds.get(0)) >= RIPE_ENOUGH_TO_SHOW;
  }

  /** Whether a person could take it over, or give it an order. */
  public boolean isFree(Unit unit) {
    return !unit.guest && seatOf(unit) == null;
  }
}
