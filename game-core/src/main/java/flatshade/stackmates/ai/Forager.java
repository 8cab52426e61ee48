package flatshade.stackmates.ai;

import flatshade.stackmates.content.Measures;
import flatshade.stackmates.content.Trick;
import flatshade.stackmates.pad.Slots;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Crate;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Goal;
import flatshade.stackmates.state.Load;
import flatshade.stackmates.state.MatchLedger;
import flatshade.stackmates.state.Pad;
import flatshade.stackmates.state.Site;
import flatshade.stackmates.state.Unit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds a bot its next crate, and takes it there. */
final class Forager {
  private static final double HOME_GROUND = 13;
  private static final double CLOSE_BY = 7;

  /** A crate this near a person is theirs. */
  private static final double PERSONS_SHARE = 3.5;

  private static final int RECONSIDER_TICKS = Match.TICKS_PER_SECOND / 3;

  // What makes one crate better than another, as so many cells nearer.
  private static final double FOR_A_SUPER = 8;
  private static final double FOR_AN_INGREDIENT = 8;
  private static final double FOR_THE_SAME = 3;
  private static final double FOR_ONE_A_PERSON_WONT_MISS = 40;
  private static final double FOR_EACH_TICK_SOONER = 0.05;

  private final Mind bot;
  private final Match match;
  private final Unit unit;
  private @Nullable Crate crate;
  private @Nullable Site zone;
  private int reconsiderTick;

  Forager(Mind bot) {
    this.bot = bot;
    match = bot.match;
    unit = bot.unit;
  }

  /** False if there is no crate worth going for, and nowhere to look for one. */
  boolean fetch(Pad pad, @Nullable Entity claimed) {
    if (unit.team.puzzling && bot.job != Job.HAUL) {
      return fetchTheOneNamed();
    }
    if (match.ticks >= reconsiderTick || (crate != null && !isLoose(crate))) {
      reconsiderTick = match.ticks + RECONSIDER_TICKS;
      boolean stocksUp = bot.foreman.stocksUp() && pad.worksFor(unit.team);
      boolean wanted = !stocksUp || inStock(pad) < Slots.COUNT;
      crate = wanted ? bestCrate(pad, stocksUp, claimed) : null;
      zone = wanted && crate == null ? bestZone(pad) : null;
    }
    bot.claim = crate;
    if (crate == null) {
      boolean onTheWay = zone != null && bot.legs.goTo(zone, zone.radius() + 1);
      if (!onTheWay) {
        bot.legs.stop();
      }
      return onTheWay;
    }
    if (crate.state == Load.State.FALLING) {
      bot.legs.goTo(crate.x, crate.landingY, crate.z, Measures.LIFT_REACH);
    } else if (unit.vehicle == null) {
      bot.use(crate);
    } else if (!bot.legs.goTo(crate, 0)) {
      bot.intel.shun(crate);
    }
    return true;
  }

  /** A puzzle's solution says which crate comes next. */
  private boolean fetchTheOneNamed() {
    List<Goal> goals = match.mode().goals(unit.team);
    if (!goals.isEmpty() && goals.get(0).target() instanceof Crate named && isLoose(named)) {
      bot.use(named);
      return true;
    }
    return false;
  }

  /** Goes for one more crate, if it is not yet at the pad and there is one close by. */
  boolean topUp(Pad pad, @Nullable Entity claimed) {
    boolean worthIt =
        unit.distanceTo(pad) > (unit.vehicle == null ? Measures.SNAP_RANGE + 1 : HOME_GROUND);
    if (worthIt
        && !unit.team.puzzling
        && fetch(pad, claimed)
        && crate != null
        && crate.state == Load.State.LOOSE
        && unit.distanceTo(crate) < CLOSE_BY
        && crate.distanceTo(pad) > Measures.SNAP_RANGE + 2) {
      return true;
    }
    bot.claim = null;
    bot.legs.stop();
    return false;
  }

  private static boolean isLoose(Crate crate) {
    return !crate.gone && (crate.state == Load.State.LOOSE || crate.state == Load.State.FALLING);
  }

  private int inStock(Pad pad) {
    int count = 0;
    for (int i = 0; i < match.crates.size(); i++) {
      Crate each = match.crates.get(i);
      count += isLoose(each) && each.distanceTo(pad) < HOME_GROUND ? 1 : 0;
    }
    return count;
  }

  private @Nullable Crate bestCrate(Pad pad, boolean farOnly, @Nullable Entity claimed) {
    boolean personIsHome = bot.intel.personIsNear(pad.x, pad.z, HOME_GROUND);
    Crate best = null;
    double least = Double.MAX_VALUE;
    for (int i = 0; i < match.crates.size(); i++) {
      Crate each = match.crates.get(i);
      double fromPad = each.distanceTo(pad);
      boolean atHome = fromPad < HOME_GROUND;
      if (isLoose(each) && (atHome ? !farOnly : bot.skill.knows(Trick.FETCHES_FAR))) {
        double cost = unit.distanceTo(each) + fromPad + ticksToLand(each) * FOR_EACH_TICK_SOONER;
        cost -= (each.isSuper ? FOR_A_SUPER : 0) + (each == claimed ? FOR_THE_SAME : 0);
        cost -= each.ingredient != null && bot.skill.knows(Trick.MIXES) ? FOR_AN_INGREDIENT : 0;
        cost += personIsHome && atHome ? FOR_ONE_A_PERSON_WONT_MISS : 0;
        if (cost < least
            && bot.wouldTake(each, claimed)
            && !bot.intel.personIsNear(each.x, each.z, PERSONS_SHARE)
            && (atHome || bot.foreman.goal != null || bot.intel.isSafe(unit, each.x, each.z))) {
          least = cost;
          best = each;
        }
      }
    }
    return best;
  }

  private int ticksToLand(Crate falling) {
    return falling.state == Load.State.FALLING
        ? falling.stateTick + Crate.FALL_TICKS - match.ticks
        : 0;
  }

  /**
   * Where a mission says that there are crates, or the nearest rich zone not known to be unsafe.
   */
  private @Nullable Site bestZone(Pad pad) {
    Goal goal = bot.foreman.goal;
    Site best = goal == null ? null : goal.site();
    for (int i = 0; bot.skill.knows(Trick.FETCHES_FAR) && i < match.sites.size(); i++) {
      Site site = match.sites.get(i);
      if (site.kind == Site.Kind.DROP
          && site.owner == null
          && (best == null || pad.distanceTo(site) < pad.distanceTo(best))
          && bot.intel.isSafe(unit, site.x, site.z)) {
        best = site;
      }
    }
    return best;
  }

  void sync(MatchLedger ledger) {
    crate = ledger.entity("crate", crate);
    zone = ledger.site("zone", zone);
    reconsiderTick = ledger.number("reconsider-tick", reconsiderTick);
  }
}
