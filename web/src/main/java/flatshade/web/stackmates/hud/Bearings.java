package flatshade.web.stackmates.hud;

import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Crate;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Goal;
import flatshade.stackmates.state.Pad;
import flatshade.stackmates.state.Site;
import flatshade.stackmates.state.Structure;
import flatshade.stackmates.state.Unit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the places that a player is pointed to: home with a crate, and whatever the goals name.
 */
final class Bearings {
  private static final int MOST_GOALS = 4;

  /** How far a sign hovers over its place, in cells. */
  private static final double OVER_SITE = 4.5;

  private static final double OVER_THING = 3;

  private Bearings() {}

  static void point(Match match, Unit unit, Signposts signs) {
    Structure base = unit.team.base;
    Pad pad = match.nearestPad(unit.team, unit);
    if (base != null && base.wrecked && !match.overtime) {
      over(base, "repair", signs);
    } else if (unit.carried instanceof Crate && pad != null) {
      signs.beyond(pad.x, pad.y, pad.z, "base", "", false);
    }
    List<Goal> goals = match.mode().goals(unit.team);
    for (int i = 0; i < goals.size() && i < MOST_GOALS; i++) {
      point(match, goals.get(i), unit, signs);
    }
  }

  private static void point(Match match, Goal goal, Unit unit, Signposts signs) {
    Entity target = goal.target();
    Site site = goal.site();
    boolean inHand = target == null || target == unit.carried || target == unit.vehicle;
    if (site != null && (inHand || goal.kind() == Goal.Kind.ESCORT)) {
      signs.over(site.x, site.y, site.z, OVER_SITE, "flag");
    }
    if (target != null && !inHand) {
      boolean guarded = goal.kind() == Goal.Kind.DEFEND;
      over(target, goal.kind() == Goal.Kind.DESTROY ? "attack" : guarded ? "hold" : "star", signs);
    }
    if (goal.kind() == Goal.Kind.DEFEAT_ALL && unit.armed() && unit.carried == null) {
      Structure prey = nearestRivalBase(match, unit);
      if (prey != null) {
        signs.beyond(prey.x, prey.y, prey.z, "attack", "", false);
      }
    }
  }

  private static void over(Entity thing, String icon, Signposts signs) {
    signs.over(thing.x, thing.y, thing.z, thing.height + OVER_THING, icon);
  }

  private static @Nullable Structure nearestRivalBase(Match match, Unit unit) {
    Structure nearest = null;
    for (int i = 0; i < match.structures.size(); i++) {
      Structure base = match.structures.get(i);
      boolean prey = base.isBase() && base.isEnemyOf(unit.team) && !base.team.out;
      if (prey && (nearest == null || unit.distanceTo(base) < unit.distanceTo(nearest))) {
        nearest = base;
      }
    }
    return nearest;
  }
}
