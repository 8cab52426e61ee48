package flatshade.stackmates.rules.combat;

import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.engine.state.Cache;
import flatshade.stackmates.arena.Arena;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.content.FixtureKind;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.rules.bodies.Roster;
import flatshade.stackmates.rules.movement.Loads;
import flatshade.stackmates.state.Crate;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Fixture;
import flatshade.stackmates.state.Load;
import flatshade.stackmates.state.MatchState;
import flatshade.stackmates.state.Pickup;
import flatshade.stackmates.state.Unit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Barrels that explode, lockers that hide pickups, and wildlife that carries crates off to its
 * nest.
 */
public final class Fixtures {
  /** Low enough to be shot or kicked. */
  private static final double FLYING_HEIGHT = 0.9;

  private static final double CLIMB_PER_TICK = 0.12;
  private static final double LADEN_PACE = 0.55;

  /** Wildlife leaves alone what lies this near its nest, or this near a unit. */
  private static final double NEST_RANGE = 8;

  private static final double SHY_RANGE = 2.5;
  private static final int LOOK_TICKS = 2 * MatchState.TICKS_PER_SECOND;

  private final MatchState match;
  private final Roster roster;
  private final Loads loads;
  private final Hits hits;
  private final Gear gear;
  @Cache private final List<Entity> nearby = new ArrayList<>();

  public Fixtures(MatchState match, Roster roster, Loads loads, Hits hits, Gear gear) {
    this.match = match;
    this.roster = roster;
    this.loads = loads;
    this.hits = hits;
    this.gear = gear;
  }

  public void start() {
    for (Arena.Furnishing each : match.arena.furnishings()) {
      Fixture fixture =
          roster.enrol(new Fixture(each.kind(), match.fixtures.size()), match.fixtures);
      putBack(fixture);
    }
  }

  public void tick() {
    for (int i = 0; i < match.fixtures.size(); i++) {
      Fixture fixture = match.fixtures.get(i);
      if (fixture.broken) {
        if (match.ticks >= fixture.dueTick) {
          putBack(fixture);
        }
      } else if (fixture.health <= 0) {
        smash(fixture);
      } else if (fixture.isWildlife() && match.ticks >= fixture.dueTick) {
        forage(fixture);
      }
    }
  }

  private Place home(Fixture fixture) {
    return match.arena.furnishings().get(fixture.marker).place();
  }

  private void putBack(Fixture fixture) {
    fixture.broken = false;
    fixture.health = fixture.kind.health();
    fixture.bornTick = match.ticks;
    fixture.dueTick = match.ticks + fixture.kind.returns();
    roster.stand(fixture, home(fixture));
  }

  private void smash(Fixture fixture) {
    FixtureKind kind = fixture.kind;
    letGo(fixture);
    fixture.broken = true;
    fixture.dueTick = match.ticks + kind.returns();
    match.grid.remove(fixture);
    match.events.add(new Event.FixtureBroken(match.ticks, fixture.spot(), fixture.id));
    if (kind.blast() > 0) {
      hits.explode(fixture, kind.blast(), kind.damage());
    }
    if (kind.hides()) {
      gear.toss(hiddenPickup(), home(fixture), home(fixture));
    }
  }

  private Pickup hiddenPickup() {
    return switch (match.rng.below(3)) {
      case 0 -> new Pickup(Pickup.Kind.HEALTH, null, true);
      case 1 -> new Pickup(Pickup.Kind.AMMO, null, false);
      default ->
          new Pickup(Pickup.Kind.WEAPON, match.lineup.weapons().weaponFor(Recipe.THROWN), false);
    };
  }

  private void forage(Fixture bird) {
    Crate prize = bird.prize;
    Place nest = home(bird);
    if (prize != null && bird.hauling) {
      boolean home = flyTo(bird, nest.x(), nest.y(), nest.z(), LADEN_PACE);
      prize.moveTo(bird.x, bird.y - FLYING_HEIGHT, bird.z);
      if (home) {
        letGo(bird);
        bird.dueTick = match.ticks + bird.kind.returns();
      }
    } else if (prize != null && !prize.gone && prize.state == Load.State.LOOSE) {
      if (flyTo(bird, prize.x, prize.y, prize.z, 1)) {
        bird.hauling = true;
        prize.setVelocity(0, 0, 0);
        prize.enter(Load.State.HAULED, match.ticks);
        match.grid.remove(prize);
        match.events.add(new Event.Snatched(match.ticks, prize.spot(), bird.id, prize.id));
      }
    } else {
      flyTo(bird, nest.x(), nest.y(), nest.z(), 1);
      bird.prize = match.ticks % LOOK_TICKS == 0 ? unwatchedCrate(nest) : null;
    }
  }

  /** Any loose crate with nobody beside it, but for what a mission has rationed. */
  private @Nullable Crate unwatchedCrate(Place nest) {
    Crate crate =
        match.crates.isEmpty() || match.teams.get(0).rationed()
            ? null
            : match.rng.pick(match.crates);
    if (crate == null
        || crate.gone
        || crate.state != Load.State.LOOSE
        || crate.distanceTo(nest) < NEST_RANGE) {
      return null;
    }
    match.grid.search(crate.x, crate.z, SHY_RANGE, nearby);
    for (int i = 0; i < nearby.size(); i++) {
      if (nearby.get(i) instanceof Unit) {
        return null;
      }
    }
    return crate;
  }

  /** One tick straight towards a point, over whatever is in the way. True once it is there. */
  private boolean flyTo(Fixture bird, double x, double y, double z, double pace) {
    double distance = bird.distanceTo(x, z);
    double share =
        Math.min(
            1, bird.kind.flies() * pace * MatchState.SECONDS_PER_TICK / Math.max(distance, 1e-6));
    double ground = match.terrain.groundAt(bird.x, bird.y + 2 * Place.HEADROOM, bird.z);
    double wanted = (distance < 1 ? y : Math.max(ground, y)) + FLYING_HEIGHT;
    bird.yaw = share < 1 ? Angle.heading(x - bird.x, z - bird.z) : bird.yaw;
    bird.grounded = false;
    bird.moveTo(
        Numbers.lerp(bird.x, x, share),
        bird.y + Numbers.clamp(wanted - bird.y, -CLIMB_PER_TICK, CLIMB_PER_TICK),
        Numbers.lerp(bird.z, z, share));
    match.grid.file(bird);
    return share == 1;
  }

  private void letGo(Fixture bird) {
    Crate prize = bird.prize;
    if (prize != null && bird.hauling) {
      loads.loosen(prize);
      roster.freeFromWalls(prize);
    }
    bird.prize = null;
    bird.hauling = false;
  }
}
