package flatshade.stackmates.bots;

import flatshade.engine.math.Numbers;
import flatshade.engine.math.Rng;
import flatshade.engine.play.StateHash;
import flatshade.stackmates.bots.Skill.Trick;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.match.Entity;
import flatshade.stackmates.match.Goal;
import flatshade.stackmates.match.Match;
import flatshade.stackmates.match.Pad;
import flatshade.stackmates.match.Team;
import flatshade.stackmates.match.Unit;
import flatshade.stackmates.pad.Build;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.pad.Slots;
import flatshade.stackmates.tables.Balance;
import flatshade.stackmates.tables.Stat;
import flatshade.stackmates.tables.UnitClass;
import flatshade.stackmates.tables.VehicleType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides what a team builds next, and what that asks of its pad. */
final class Foreman {
  /** The chance of choosing the commando outright, before a draw among all the specialists. */
  private static final double FAVOURITE = 0.3;

  /**
   * A finished build is left this long for a person nearby to pick at, and again after each pick.
   */
  private static final int PICKING_TICKS = 4 * Match.TICKS_PER_SECOND;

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
  private final Stock stock;
  private final Plan ownPlan;
  private final Rng rng;
  private UnitClass specialist = UnitClass.BOSUN;
  private VehicleType vehicle = VehicleType.TUG;
  private int drawnAfter;
  private int seenChange = Entity.NEVER;
  private int pickedTick = Entity.NEVER;
  private int seenPicks;

  Foreman(Match match, Team team, Intel intel, Skill skill, Rng rng) {
    this.match = match;
    this.team = team;
    this.intel = intel;
    this.skill = skill;
    this.rng = rng;
    stock = new Stock(match, team);
    ownPlan = rng.pick(skill.plans);
    drawChoices();
  }

  /** Call every tick, so that no touch of a person's is missed. */
  void watchPad() {
    int picks = Controls.pick(team.specialist()) << 8 | Controls.pick(team.vehicle());
    if (picks != seenPicks) {
      seenPicks = picks;
      pickedTick = match.ticks();
    }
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
    while (met < plan.wants().size() && stock.meets(plan.wants().get(met))) {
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
      double cost = unit.distanceTo(pad) + (wasted ? Stock.YARD / 2 : 0);
      cost += clears && (unit.carried() != null || unit.vehicle() != null) ? Stock.YARD : 0;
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
    if (intel.intruder != null
        && skill.knows(Trick.WEIGH_THE_ODDS)
        && stock.lacking(Recipe.LIGHT) > 0) {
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
        person != null && person.carried() != null && person.distanceTo(pad) < Stock.YARD;
    return !personsBuild && !(personIsComing && pad.slots() == 0);
  }

  /** Whether a finished build offers a choice that a person may still be making. */
  boolean awaitsPick(Pad pad, Build build) {
    return match.ticks() - Math.max(pad.changedTick(), pickedTick) < PICKING_TICKS
        && intel.personIsNear(pad.x(), pad.z(), 2 * Balance.PICKING_RANGE)
        && match.offer(pad, build, team).pickable();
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

  void addTo(StateHash hash) {
    hash.add(recipe == null ? -1 : recipe.ordinal()).add(personsBuild).add(busyUntil);
  }
}
