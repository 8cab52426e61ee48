package flatshade.stackmates.ai;

import flatshade.stackmates.content.Plan;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Pickup;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Unit;
import flatshade.stackmates.state.Vehicle;

/** Counts what a team has against what a {@link Plan} wants. */
final class Stock {
  /** What lies this near home is at hand. */
  static final double YARD = 12;

  private static final int USUAL_TEAM = 4;

  private final Match match;
  private final Team team;
  private final Foreman foreman;

  Stock(Match match, Team team, Foreman foreman) {
    this.foreman = foreman;
    this.match = match;
    this.team = team;
  }

  boolean meets(Plan.Want want) {
    int most = team.sizeLimit;
    int count = (want.count() * Math.max(most, USUAL_TEAM)) / USUAL_TEAM;
    return switch (want.recipe().product()) {
      case TROOPER -> team.size() >= Math.min(count, most);
      case SPECIALIST -> specialists() >= Math.min(count, most);
      case VEHICLE -> vehicles() >= Math.min(count, team.size());
      case WEAPON -> lacking(want.recipe()) <= Math.max(0, team.size() - count);
    };
  }

  /** How many units would be better off with such a weapon, less those that lie in the yard. */
  int lacking(Recipe weapon) {
    int lacking = 0;
    for (int i = 0; i < team.units.size(); i++) {
      lacking += Errands.wouldGain(team.units.get(i), weapon) ? 1 : 0;
    }
    for (int i = 0; i < match.pickups.size(); i++) {
      Pickup pickup = match.pickups.get(i);
      boolean serves = Errands.worth(pickup) >= weapon.crates();
      lacking -= serves && isAtHand(pickup) ? 1 : 0;
    }
    return lacking;
  }

  private int specialists() {
    int count = 0;
    for (int i = 0; i < team.units.size(); i++) {
      Unit unit = team.units.get(i);
      count += !unit.guest && unit.unitClass.recipe() == Recipe.SPECIALIST ? 1 : 0;
    }
    return count;
  }

  private int vehicles() {
    int count = 0;
    for (int i = 0; i < match.vehicles.size(); i++) {
      Vehicle vehicle = match.vehicles.get(i);
      boolean atHand = vehicle.driver != null || isAtHand(vehicle);
      count += vehicle.team == team && atHand ? 1 : 0;
    }
    return count;
  }

  private boolean isAtHand(Entity thing) {
    return thing.distanceTo(team.home) < YARD
        || (foreman.pad != null && thing.distanceTo(foreman.pad) < YARD / 2);
  }
}
