package flatshade.stackmates.rules.combat;

import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.engine.state.Cache;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.rules.bodies.Roster;
import flatshade.stackmates.rules.movement.Loads;
import flatshade.stackmates.state.Crate;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Fixture;
import flatshade.stackmates.state.Load;
import flatshade.stackmates.state.MatchState;
import flatshade.stackmates.state.Unit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fixtures that fly about, and carry unwatched crates off to their nests. */
final class Wildlife {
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
  @Cache private final List<Entity> nearby = new ArrayList<>();

  Wildlife(MatchState match, Roster roster, Loads loads) {
    this.match = match;
    this.roster = roster;
    this.loads = loads;
  }

  void forage(Fixture bird, Place nest) {
    Crate prize = bird.prize;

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

  void letGo(Fixture bird) {
    Crate prize = bird.prize;
    if (prize != null && bird.hauling) {
      loads.loosen(prize);
      roster.freeFromWalls(prize);
    }
    bird.prize = null;
    bird.hauling = false;
  }
}
