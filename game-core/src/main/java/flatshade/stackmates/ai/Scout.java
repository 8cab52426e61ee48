package flatshade.stackmates.ai;

import flatshade.engine.collision.Body;
import flatshade.engine.world.Animation;
import flatshade.engine.world.Item;
import flatshade.stackmates.ai.paths.Agility;
import flatshade.stackmates.ai.paths.Wayfinder;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.content.Trait;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Unit;

/** Looks for ways as the bots would, but apart from them, so that asking changes no route. */
public final class Scout {
  private final Match match;
  private final RouteFinders finders;

  public Scout(Match match) {
    this.match = match;
    finders = new RouteFinders(match);
  }

  /** False only if there is no way, even by switches, and the ground does not change by itself. */
  public boolean mayReach(Unit unit, Place place, double range) {
    if (unit.has(Trait.FLIES) || groundChangesByItself()) {
      return true;
    }
    finders.refresh();
    Wayfinder finder = finders.of(unit);
    Body from = new Body(unit.radius, unit.height).moveTo(unit.x, unit.y, unit.z);
    Body to = new Body(unit.radius, unit.height).moveTo(place.x(), place.y(), place.z());
    Agility agility =
        new Agility(
            unit.unitClass.jumpHeight() + unit.mix.below().leap(),
            match.pace(unit),
            match.balance.gravity);
    return finder.mayReach(from, to, range, agility, 0);
  }

  private boolean groundChangesByItself() {
    for (Item item : match.arena.area().items()) {
      if (item instanceof Animation) {
        return true;
      }
    }
    return !match.arena.area().scripts().isEmpty() || !match.arena.world().scripts().isEmpty();
  }
}
