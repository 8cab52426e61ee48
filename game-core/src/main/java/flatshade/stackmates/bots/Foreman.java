package flatshade.stackmates.bots;

import flatshade.engine.math.Numbers;
import flatshade.engine.math.Rng;
import flatshade.stackmates.bots.Skill.Trick;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.match.Entity;
import flatshade.stackmates.match.Goal;
import flatshade.stackmates.match.Match;
import flatshade.stackmates.match.Pad;
import flatshade.stackmates.match.Pickup;
import flatshade.stackmates.match.Team;
import flatshade.stackmates.match.Unit;
import flatshade.stackmates.match.Vehicle;
import flatshade.stackmates.pad.Build;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.pad.Slots;
import flatshade.stackmates.tables.Stat;
import flatshade.stackmates.tables.UnitClass;
import flatshade.stackmates.tables.VehicleType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides what a team builds next, and what that asks of its pad. */
final class Foreman {
  private static final int USUAL_TEAM = 4;

  /** The chance of choosing the commando outright, before a draw among all the specialists. */
  private static final double FAVOURITE = 0.3;

  /** What lies this near home is at hand. */
  private static final double YARD = 12;

  /** What is being built; none if nothing is wanted, or the pad is not the bots' to use. */
  @Nullable Recipe recipe;

  /** Whether enough has been built to attack with. */
  boolean ready;

  /** Whether the crates on the pad are a person's build, which only their order lets bots touch. */
  boolean personsBuild;

  /** The pad is left alone until this tick, while a crate is on its way into a slot. */
  int busyUntil;

  /** The build that a mission asks for, if it does. */
  @Nullable Goal goal;

  /** Who is to kick the build open. */
  @Nullable Unit opener;

  private final Match match;
  private final Team team;
  private final Intel intel;
  private final Skill skill;
  private final Plan ownPlan;
  private final Rng rng;
  private UnitClass specialist = UnitClass.BOSUN;
  private VehicleType vehicle = VehicleType.TUG;
  private int drawnAfter;
  private int seenChange = Entity.NEVER;

  Foreman(Match match, Team team, Intel intel, Skill skill, Rng rng) {
    this.match = match;
    this.team = team;
    this.intel = intel;
    this.skill = skill;
    this.rng = rng;
    ownPlan = rng.pick(skill.plans);
    drawChoices();
  }

  /** Call every tick, so that no touch of a person's is missed. */
  void watchPad() {
    Pad pad = team.pad();
    if (pad != null && pad.changedTick() != seenChange) {
      seenChange = pad.changedTick();
      Unit handler = pad.lastHandler();
      boolean byPerson =
          handler != null && !handler.isEnemyOf(team) && match.seatOf(handler) != null;
      personsBuild = pad.slots() != 0 && (personsBuild || byPerson);
    }
  }

  void review(List<Bot> bots) {
    Plan plan = intel.hasPerson() ? Plan.BASICS : ownPlan;
    int met = 0;
    while (met < plan.wants().size() && isMet(plan.wants().get(met))) {
      met++;
    }
    ready = met >= plan.readyAfter();
    recipe = met < plan.wants().size() ? plan.wants().get(met).recipe() : null;
    Pad pad = team.pad();
    if (pad == null || !pad.working()) {
      recipe = null;
      return;
    }
    personsBuild &= intel.hasPerson();
    Recipe ordered = ordered();
    if (ordered != null) {
      recipe = ordered;
    } else if (recipe != null && plan.isMixed()) {
      recipe = fitted(recipe, pad);
    }
    chooseOpener(bots, pad);
    if (drawnAfter != team.stat(Stat.BUILDS)) {
      drawnAfter = team.stat(Stat.BUILDS);
      drawChoices();
    }
  }

  private void drawChoices() {
    specialist = rng.chance(FAVOURITE) ? UnitClass.BOSUN : rng.pick(UnitClass.SPECIALISTS);
    vehicle = rng.pick(VehicleType.ALL);
  }

  /** The argument of a pick to make before opening such a build; 0 for none. A person's stands. */
  int choice(Recipe opening) {
    if (skill == Skill.YOU) {
      return 0;
    }
    return switch (opening.product()) {
      case SPECIALIST -> team.specialist() == specialist ? 0 : Controls.pick(specialist);
      case VEHICLE -> team.vehicle() == vehicle ? 0 : Controls.pick(vehicle);
      default -> 0;
    };
  }

  /** The nearest worker opens a build, but a weapon is better opened by one who needs it. */
  private void chooseOpener(List<Bot> bots, Pad pad) {
    opener = null;
    double least = Double.MAX_VALUE;
    boolean clears = surplus(pad) != 0;
    boolean arms = recipe != null && recipe.product() == Recipe.Product.WEAPON;
    for (int i = 0; i < bots.size(); i++) {
      Unit unit = bots.get(i).unit;
      boolean wasted = recipe != null && arms && !Errands.wouldGain(unit, recipe);
      double cost = unit.distanceTo(pad) + (wasted ? YARD / 2 : 0);
      cost += clears && (unit.carried() != null || unit.vehicle() != null) ? YARD : 0;
      if (bots.get(i).job == Job.WORK && cost < least) {
        least = cost;
        opener = unit;
      }
    }
  }

  /** What a person or the mission has asked for. */
  private @Nullable Recipe ordered() {
    goal = null;
    List<Goal> goals = match.mode().goals(team);
    for (int i = 0; i < goals.size(); i++) {
      goal = goals.get(i).kind() == Goal.Kind.BUILD ? goals.get(i) : goal;
    }
    return team.plan() == null && goal != null ? goal.recipe() : team.plan();
  }

  /** Arms an unarmed team that is under attack with what there is, and finishes what is begun. */
  private Recipe fitted(Recipe wanted, Pad pad) {
    if (intel.intruder != null && skill.knows(Trick.WEIGH_THE_ODDS) && lacking(Recipe.LIGHT) > 0) {
      for (int i = 0; i < pad.builds().size(); i++) {
        if (pad.builds().get(i).recipe().product() == Recipe.Product.WEAPON) {
          return pad.builds().get(i).recipe();
        }
      }
      return pad.slots() == 0 ? Recipe.LIGHT : wanted;
    }
    if (Integer.bitCount(pad.slots()) > Recipe.HEAVY.crates() && wanted.placeOn(pad.slots()) == 0) {
      return Recipe.VEHICLE;
    }
    return wanted;
  }

  /** Whether bots may stack, lift and open here now. */
  boolean mayTouch(Pad pad) {
    if (recipe == null || match.ticks() < busyUntil) {
      return false;
    }
    if (team.plan() != null) {
      return true;
    }
    Unit person = intel.person(pad.x(), pad.z());
    boolean personIsComing =
        person != null && person.carried() != null && person.distanceTo(pad) < YARD;
    return !personsBuild && !(personIsComing && pad.slots() == 0);
  }

  /** Whether crates should be left beside the pad, for a person to build with. */
  boolean stocksUp() {
    return team.plan() == null && (personsBuild || (recipe == null && intel.hasPerson()));
  }

  /** The slots of the build: where it fits, or else where the fewest crates are in its way. */
  private int pattern(Pad pad) {
    if (recipe != null && pad.slots() == 0 && team.plan() == null) {
      // Starting on the side that home faces, rather than north-west, treats every seat alike.
      return Slots.turn(recipe.pattern(), Numbers.round(team.home().yaw() / 90));
    }
    int best = recipe == null ? 0 : recipe.placeOn(pad.slots());
    if (recipe == null || best != 0) {
      return best;
    }
    best = recipe.pattern();
    for (int turns = 1; turns < Slots.COLUMNS; turns++) {
      int slots = Slots.turn(recipe.pattern(), turns);
      if (Integer.bitCount(slots & pad.slots()) > Integer.bitCount(best & pad.slots())) {
        best = slots;
      }
    }
    return best;
  }

  /** The empty slots that the build needs. */
  int missing(Pad pad) {
    return pattern(pad) & ~pad.slots();
  }

  /** The filled slots that keep the build from forming. */
  int surplus(Pad pad) {
    return recipe == null || recipe.placeOn(pad.slots()) != 0 ? 0 : pad.slots() & ~pattern(pad);
  }

  /** The build to kick open, if it is finished. */
  @Nullable Build finished(Pad pad) {
    for (int i = 0; i < pad.builds().size(); i++) {
      Build build = pad.builds().get(i);
      if (build.recipe() == recipe && match.offer(pad, build, team).usable()) {
        return build;
      }
    }
    return null;
  }

  private boolean isMet(Want want) {
    int most = team.sizeLimit();
    int count = (want.count() * Math.max(most, USUAL_TEAM)) / USUAL_TEAM;
    return switch (want.recipe().product()) {
      case TROOPER -> team.size() >= Math.min(count, most);
      case SPECIALIST -> specialists() >= Math.min(count, most);
      case VEHICLE -> vehicles() >= Math.min(count, team.size());
      case WEAPON -> lacking(want.recipe()) <= Math.max(0, team.size() - count);
    };
  }

  /** How many units would be better off with such a weapon, less those that lie in the yard. */
  private int lacking(Recipe weapon) {
    int lacking = 0;
    for (int i = 0; i < team.units().size(); i++) {
      lacking += Errands.wouldGain(team.units().get(i), weapon) ? 1 : 0;
    }
    for (int i = 0; i < match.pickups().size(); i++) {
      Pickup pickup = match.pickups().get(i);
      boolean serves = Errands.worth(pickup) >= weapon.crates();
      lacking -= serves && pickup.distanceTo(team.home()) < YARD ? 1 : 0;
    }
    return lacking;
  }

  private int specialists() {
    int count = 0;
    for (int i = 0; i < team.units().size(); i++) {
      Unit unit = team.units().get(i);
      count += !unit.guest() && unit.unitClass() != UnitClass.RIVET ? 1 : 0;
    }
    return count;
  }

  private int vehicles() {
    int count = 0;
    for (int i = 0; i < match.vehicles().size(); i++) {
      Vehicle vehicle = match.vehicles().get(i);
      boolean atHand = vehicle.driver() != null || vehicle.distanceTo(team.home()) < YARD;
      count += vehicle.team() == team && atHand ? 1 : 0;
    }
    return count;
  }
}
