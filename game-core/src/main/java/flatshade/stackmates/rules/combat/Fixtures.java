package flatshade.stackmates.rules.combat;

import flatshade.stackmates.arena.Arena;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.content.FixtureKind;
import flatshade.stackmates.events.Event;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.rules.bodies.Roster;
import flatshade.stackmates.rules.movement.Loads;
import flatshade.stackmates.state.Fixture;
import flatshade.stackmates.state.MatchState;
import flatshade.stackmates.state.Pickup;

/** Breaks barrels, lockers and wildlife, and puts them back. */
public final class Fixtures {
  private final MatchState match;
  private final Roster roster;
  private final Wildlife wildlife;
  private final Hits hits;
  private final Gear gear;

  public Fixtures(MatchState match, Roster roster, Loads loads, Hits hits, Gear gear) {
    this.match = match;
    this.roster = roster;
    wildlife = new Wildlife(match, roster, loads);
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
        wildlife.forage(fixture, home(fixture));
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
    wildlife.letGo(fixture);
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
}
