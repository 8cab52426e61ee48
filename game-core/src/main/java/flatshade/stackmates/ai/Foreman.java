package flatshade.stackmates.ai;

import flatshade.engine.math.Numbers;
import flatshade.engine.math.Rng;
import flatshade.stackmates.arena.Favour;
import flatshade.stackmates.content.Measures;
import flatshade.stackmates.content.Named;
import flatshade.stackmates.content.Plan;
import flatshade.stackmates.content.Rival;
import flatshade.stackmates.content.Stat;
import flatshade.stackmates.content.Trick;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.pad.Build;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.pad.Slots;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Goal;
import flatshade.stackmates.state.MatchLedger;
import flatshade.stackmates.state.Pad;
import flatshade.stackmates.state.Team;
import flatshade.stackmates.state.Unit;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Decides what a team builds next, and what that asks of its pad. */
final class Foreman {
  private static final String PERSON = "you";

  /** Whose plan a person's team follows while they are away. */
  private static final String STAND_IN = "normal";

  /** The chance of choosing the default specialist outright, before a draw among them all. */
  private static final double FAVOURITE = 0.3;

  /** The chance of making the pick that an arena favours. */
  private static final double HEEDS_FAVOUR = 0.8;

  /**
   * A finished build is left this long for a person nearby to pick at, and again after each pick.
   */
  private static final int PICKING_TICKS = 4 * Match.TICKS_PER_SECOND;

  // What makes one pad better than another, as so many cells nearer.
  private static final double FOR_STAYING = 3;
  private static final double FOR_EACH_STACKED = 12;
  private static final double FOR_DANGER = 40;

  /** Where it builds now. */
  @Nullable Pad pad;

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
  private final Rival skill;
  private final Stock stock;
  private final Plan ownPlan;
  private final Rng rng;

  // What it will pick, by their places among the choices
  private int specialist;
  private int vehicle;

  private int drawnAfter;
  private int seenChange = Entity.NEVER;
  private int pickedTick = Entity.NEVER;
  private int seenPicks = -1;

  Foreman(Match match, Team team, Intel intel, Rival skill, Rng rng) {
    this.match = match;
    this.team = team;
    this.intel = intel;
    this.skill = skill;
    this.rng = rng;
    pad = team.pad;
    stock = new Stock(match, team, this);
    Rival planner =
        team.player().equals(PERSON) ? Objects.requireNonNull(match.content.bot(STAND_IN)) : skill;
    Plan drawn = rng.pick(planner.plans);
    Favour favour = match.arena.favour();
    ownPlan = favour == null ? drawn : drawn.favouring(favour.recipe());
    drawChoices();
  }

  /** Call every tick, so that no touch of a person's is missed. */
  void watchPad() {
    int picks = pickedSpecialist() << 16 | pickedVehicle();
    if (picks != seenPicks) {
      seenPicks = picks;
      pickedTick = match.ticks;
    }

    if (pad != null && pad.changedTick != seenChange) {
      seenChange = pad.changedTick;
      Unit handler = pad.lastHandler;
      boolean byPerson =
          handler != null && !handler.isEnemyOf(team) && match.seatOf(handler) != null;
      personsBuild = pad.slots() != 0 && (personsBuild || byPerson);
    }
  }

  void review(List<Mind> bots) {
    moveOn(bots);
    Plan plan = intel.hasPerson() ? skill.plans.get(0) : ownPlan;
    int met = 0;
    while (met < plan.wants().size() && stock.meets(plan.wants().get(met))) {
      met++;
    }
    ready = met >= plan.readyAfter();
    recipe = met < plan.wants().size() ? plan.wants().get(met).recipe() : null;

    if (pad == null || !pad.worksFor(team)) {
      recipe = null;
      return;
    }
    personsBuild &= intel.hasPerson();
    Recipe ordered = ordered();
    if (ordered != null || team.puzzling) {
      recipe = ordered;
    } else if (pad.team == null && isWorthSeizing(pad)) {
      recipe = pad.builds().get(0).recipe();
    } else if (recipe != null && plan.isMixed()) {
      recipe = fitted(recipe, pad);
    }
    chooseOpener(bots, pad);
    if (drawnAfter != team.stat(Stat.BUILDS)) {
      drawnAfter = team.stat(Stat.BUILDS);
      drawChoices();
    }
  }

  /**
   * With more than one pad to choose from, it goes to the handiest, and leaves none half stacked
   * but to flee or to follow a person.
   */
  private void moveOn(List<Mind> bots) {
    Pad best = pad;
    for (int i = 0; i < match.pads.size() && pad != null && best != null; i++) {
      Pad each = match.pads.get(i);
      if (each != pad
          && each.serves(team)
          && trouble(each, bots) + FOR_STAYING < trouble(best, bots)) {
        best = each;
      }
    }
    if (best != pad) {
      pad = best;
      personsBuild = false;
      seenChange = Entity.NEVER;
    }
  }

  /** What building at a pad would cost, as so many cells of walking for each crate. */
  private double trouble(Pad at, List<Mind> bots) {
    Unit person = intel.person(at.x, at.z);
    if (person != null) {
      return person.distanceTo(at);
    }
    double walk = 0;
    int workers = 0;
    for (int i = 0; i < bots.size(); i++) {
      if (bots.get(i).job == Job.WORK) {
        walk += bots.get(i).unit.distanceTo(at);
        workers++;
      }
    }
    boolean unsafe =
        at != team.pad && !bots.isEmpty() && !intel.isSafe(bots.get(0).unit, at.x, at.z);
    return (workers == 0 ? at.distanceTo(team.home) : walk / workers)
        + (unsafe ? FOR_DANGER : 0)
        - (at == pad ? Integer.bitCount(at.slots()) * FOR_EACH_STACKED : 0);
  }

  /** On a shared pad, a build in hand beats a better one that an enemy may get to first. */
  private boolean isWorthSeizing(Pad shared) {
    if (shared.slots() == 0) {
      return false;
    }
    Build build = shared.builds().get(0);
    boolean inTheWay = recipe != null && recipe.placeOn(shared.slots()) == 0;
    return (inTheWay || intel.dangerAt(shared.x, shared.z, Stock.YARD / 2) > 0)
        && match.offer(shared, build, team).usable();
  }

  private void drawChoices() {
    specialist = rng.chance(FAVOURITE) ? 0 : rng.below(match.content.specialists.size());
    vehicle = rng.below(match.vehicleChoices.size());
    Favour favour = match.arena.favour();
    if (favour != null && favour.pick() != null && rng.chance(HEEDS_FAVOUR)) {
      specialist = indexOr(specialist, match.content.specialists, favour.pick());
      vehicle = indexOr(vehicle, match.vehicleChoices, favour.pick());
    }
    specialist = indexOr(specialist, match.content.specialists, skill.specialist);
    vehicle = indexOr(vehicle, match.vehicleChoices, skill.vehicle);
  }

  private static int indexOr(int otherwise, List<? extends Named> choices, @Nullable Named wanted) {
    return wanted != null && choices.contains(wanted) ? choices.indexOf(wanted) : otherwise;
  }

  private int pickedSpecialist() {
    return placeOf(team.specialist, match.content.specialists);
  }

  private int pickedVehicle() {
    return placeOf(team.vehicle, match.vehicleChoices);
  }

  /** As {@code indexOf}, without comparing whole rows on every tick. */
  private static int placeOf(@Nullable Object pick, List<?> choices) {
    int place = choices.size() - 1;
    while (place >= 0 && choices.get(place) != pick) {
      place--;
    }
    return place;
  }

  /** The argument of a pick to make before opening such a build; 0 for none. A person's stands. */
  int choice(Recipe opening) {
    if (team.player().equals(PERSON) || team.puzzling) {
      return 0;
    }
    return switch (opening.product()) {
      case SPECIALIST -> pickedSpecialist() == specialist ? 0 : Controls.pickSpecialist(specialist);
      case VEHICLE -> pickedVehicle() == vehicle ? 0 : Controls.pickVehicle(vehicle);
      default -> 0;
    };
  }

  /** The nearest worker opens a build, but a weapon is better opened by one who needs it. */
  private void chooseOpener(List<Mind> bots, Pad pad) {
    opener = null;
    double least = Double.MAX_VALUE;
    boolean clears = surplus(pad) != 0;
    boolean arms = recipe != null && recipe.product() == Recipe.Product.WEAPON;
    for (int i = 0; i < bots.size(); i++) {
      Unit unit = bots.get(i).unit;
      boolean wasted = recipe != null && arms && !Errands.wouldGain(unit, recipe);
      double cost = unit.distanceTo(pad) + (wasted ? Stock.YARD / 2 : 0);
      cost += clears && (unit.carried != null || unit.vehicle != null) ? Stock.YARD : 0;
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
    return team.plan == null && goal != null ? goal.recipe() : team.plan;
  }

  /** Arms an unarmed team that is under attack with what there is, and finishes what is begun. */
  private Recipe fitted(Recipe wanted, Pad pad) {
    if (intel.intruder != null
        && skill.knows(Trick.WEIGHS_THE_ODDS)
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
    if (recipe == null || match.ticks < busyUntil) {
      return false;
    }
    if (team.plan != null) {
      return true;
    }
    Unit person = intel.person(pad.x, pad.z);
    boolean personIsComing =
        person != null && person.carried != null && person.distanceTo(pad) < Stock.YARD;
    return !personsBuild && !(personIsComing && pad.slots() == 0);
  }

  /** Whether a finished build offers a choice that a person may still be making. */
  boolean awaitsPick(Pad pad, Build build) {
    return match.ticks - Math.max(pad.changedTick, pickedTick) < PICKING_TICKS
        && intel.personIsNear(pad.x, pad.z, 2 * Measures.PICKING_RANGE)
        && match.offer(pad, build, team).pickable;
  }

  /**
   * Whether to leave a build shut until it is super. It risks that only while no enemy is at the
   * pad, and a small build only while nobody is waiting to use the pad.
   */
  boolean letsRipen(Pad pad, Build build) {
    Unit intruder = intel.intruder;
    boolean safe =
        team.size() > 2
            && (intruder == null || intruder.distanceTo(pad) > Stock.YARD / 2)
            && !match.overtime
            && pad.team != null;
    int crates = build.recipe().crates();
    return skill.knows(Trick.RIPENS)
        && safe
        && goal == null
        && !match.isSuper(pad, build)
        && (crates > 2 || (crates == 2 && !isQueuedFor(pad)));
  }

  private boolean isQueuedFor(Pad pad) {
    for (int i = 0; i < team.units.size(); i++) {
      if (team.units.get(i).cratesCarried() > 1
          && team.units.get(i).distanceTo(pad) < Stock.YARD / 2) {
        return true;
      }
    }
    return false;
  }

  /** Whether crates should be left beside the pad, for a person to build with. */
  boolean stocksUp() {
    return team.plan == null && (personsBuild || (recipe == null && intel.hasPerson()));
  }

  /** The slots of the build: where it fits, or else where the fewest crates are in its way. */
  private int pattern(Pad pad) {
    if (recipe != null && pad.slots() == 0 && team.plan == null) {
      // Starting on the side that home faces, rather than north-west, treats every seat alike.
      return Slots.turn(recipe.pattern(), Numbers.round(team.home.yaw() / 90));
    }
    return recipe == null ? 0 : recipe.nearestPlaceOn(pad.slots());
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

  void sync(MatchLedger ledger) {
    goal =
        ledger.flag("has-goal", goal != null)
            ? (goal == null ? Goal.DEFEAT_ALL : goal).synced(ledger)
            : null;
    pad = ledger.optional("pad", pad, match.pads);
    recipe = ledger.optional("recipe", recipe, Recipe.ALL);
    ready = ledger.flag("ready", ready);
    personsBuild = ledger.flag("persons-build", personsBuild);
    busyUntil = ledger.number("busy-until", busyUntil);
    opener = ledger.entity("opener", opener);
    specialist = ledger.number("specialist", specialist);
    vehicle = ledger.number("vehicle", vehicle);
    drawnAfter = ledger.number("drawn-after", drawnAfter);
    seenChange = ledger.number("seen-change", seenChange);
    pickedTick = ledger.number("picked-tick", pickedTick);
    seenPicks = ledger.number("seen-picks", seenPicks);
  }
}
