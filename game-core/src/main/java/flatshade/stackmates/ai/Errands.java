package flatshade.stackmates.ai;

import flatshade.stackmates.arena.Terrain;
import flatshade.stackmates.content.Measures;
import flatshade.stackmates.content.Trick;
import flatshade.stackmates.content.Weapon;
import flatshade.stackmates.match.Controls;
import flatshade.stackmates.pad.Build;
import flatshade.stackmates.pad.Recipe;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.rules.building.Prompt.Verb;
import flatshade.stackmates.rules.building.Reach;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Crate;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Load;
import flatshade.stackmates.state.MatchLedger;
import flatshade.stackmates.state.Pad;
import flatshade.stackmates.state.Pickup;
import flatshade.stackmates.state.Token;
import flatshade.stackmates.state.Unit;
import flatshade.stackmates.state.Vehicle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a bot turns aside for: weapons, health, ammunition, vehicles and a rival's builds. */
final class Errands {
  private static final double DETOUR = 12;
  private static final double DETOUR_UNDER_FIRE = 4;

  /** What lies this near a person is theirs. */
  private static final double PERSONS_SHARE = 5;

  /** A gun with less than this share of its shots left counts as none. */
  private static final double NEARLY_EMPTY = 0.2;

  private static final double BADLY_HURT = 0.45;
  private static final int ON_FOOT_TICKS = 20 * Match.TICKS_PER_SECOND;

  private final Mind bot;
  private final Match match;
  private final Unit unit;
  private final Worker worker;
  private int walkUntil;

  Errands(Mind bot, Worker worker) {
    this.bot = bot;
    this.worker = worker;
    match = bot.match;
    unit = bot.unit;
  }

  /** Whether a unit would be better off with what a weapon recipe gives. */
  static boolean wouldGain(Unit unit, Recipe weapon) {
    return unit.usesGear() && unit.vehicle == null && worth(unit) < weapon.crates();
  }

  /** A weapon is worth the crates that it took. */
  static int worth(Pickup pickup) {
    return worth(pickup.weapon, pickup.ammo);
  }

  private static int worth(Unit unit) {
    return worth(unit.weapon, unit.ammo);
  }

  private static int worth(@Nullable Weapon weapon, int ammo) {
    boolean loaded = weapon != null && ammo > weapon.gun(false).ammo() * NEARLY_EMPTY;
    return weapon != null && loaded ? weapon.recipe().crates() : 0;
  }

  /** True if an errand has taken this decision. */
  boolean run(@Nullable Entity claimed, boolean pressed) {
    boolean raids =
        bot.skill.knows(Trick.RAIDS) && !bot.ordered && bot.job != Job.DELIVER && !unit.guest;
    if (raids && !(unit.carried instanceof Token) && raid()) {
      return true;
    }
    if (unit.carried != null || unit.vehicle != null || unit.guest) {
      return !pressed && awaitsGunner();
    }

    boolean hurried =
        bot.ordered || bot.job == Job.STEAL || bot.job == Job.DELIVER || (pressed && unit.armed());
    double range = hurried ? DETOUR_UNDER_FIRE : DETOUR;
    Entity best = nearest(match.vehicles, range, claimed);
    best = best != null ? best : nearest(match.pickups, range, claimed);
    if (best == null && !hurried && needsSupplies()) {
      best = nearest(match.crates, range / 2, claimed);
    }
    bot.claim = best;
    if (best == null) {
      return false;
    }
    if (best instanceof Crate) {
      bot.legs.goTo(best, Measures.KICK_REACH);
      bot.aimAt(best);
      if (unit.distanceTo(best) < 2 * Measures.KICK_REACH && match.kick(unit).target == best) {
        bot.press(Controls.KICK);
      }
    } else if (best instanceof Vehicle || worth((Pickup) best) > 0) {
      bot.use(best);
    } else if (!bot.legs.goTo(best, 0)) {
      bot.intel.shun(best);
    }
    return true;
  }

  private @Nullable Entity nearest(
      List<? extends Entity> things, double range, @Nullable Entity claimed) {
    Entity best = null;
    double least = range;
    for (int i = 0; i < things.size(); i++) {
      Entity thing = things.get(i);
      double distance = unit.distanceTo(thing);
      if (distance < least
          && wants(thing)
          && bot.intel.isFree(thing, claimed)
          && ((thing instanceof Vehicle taken && taken.driver != null)
              || !bot.intel.personIsNear(thing.x, thing.z, PERSONS_SHARE))) {
        least = distance;
        best = thing;
      }
    }
    return best;
  }

  private boolean wants(Entity thing) {

    if (thing instanceof Vehicle vehicle) {
      return vehicle.hasSeatFor(unit)
          && (vehicle.driver == null || wouldRide(vehicle.driver))
          && unit.usesGear()
          && bot.job != Job.DELIVER
          && match.ticks >= walkUntil;
    }
    if (thing instanceof Pickup pickup) {
      return switch (pickup.kind) {
        case WEAPON -> pickup.grounded && unit.usesGear() && worth(pickup) > worth(unit);
        case HEALTH -> unit.health < unit.maxHealth;
        case AMMO -> unit.weapon != null && worth(unit) == 0;
      };
    }
    return ((Crate) thing).state == Load.State.LOOSE && ((Crate) thing).ingredient == null;
  }

  /** A second seat is for one who is off to fight anyway, or whose driver is a person. */
  private boolean wouldRide(Unit driver) {
    return bot.job == Job.ATTACK
        || (bot.job == Job.GUARD && !bot.ordered)
        || (match.seatOf(driver) != null && (!bot.ordered || bot.target == driver));
  }

  /** Whether it should hold still, for a team-mate who is on the way to its second seat. */
  private boolean awaitsGunner() {
    Vehicle vehicle = unit.vehicle;
    return vehicle != null
        && vehicle.type.gunners() != null
        && vehicle.gunner == null
        && bot.intel.claimed.contains(vehicle);
  }

  /** A gunner has only to shoot, and to get out on dry land when it is wanted elsewhere. */
  void ride(@Nullable Actor foe) {
    Vehicle vehicle = unit.vehicle;
    boolean idle = bot.job == Job.WORK && unit.distanceTo(unit.team.home) < Stock.YARD;
    boolean elsewhere = bot.job == Job.DELIVER || bot.ordered || idle;
    if (vehicle != null
        && vehicle.driver != null
        && foe == null
        && elsewhere
        && !wouldRide(vehicle.driver)) {
      getOut();
    }
  }

  private void getOut() {
    boolean dry = match.terrain.groundAt(unit.x, unit.middleY(), unit.z) != Terrain.NO_GROUND;
    if (dry && match.action(unit).verb == Verb.LEAVE) {
      bot.press(Controls.ACT);
    } else if (!dry) {
      Actor body = unit.body();
      bot.legs.goTo(body.safeX, body.safeY, body.safeZ, 0);
    }
  }

  /** Whether it is worth breaking a crate, for health or for shots. */
  private boolean needsSupplies() {
    boolean hurt = unit.health < unit.maxHealth * BADLY_HURT;
    return (hurt || (unit.weapon != null && worth(unit) == 0))
        && bot.skill.knows(Trick.BREAKS_CRATES)
        && !unit.team.rationed()
        && match.ticks - unit.kickedTick > Match.TICKS_PER_SECOND;
  }

  /** Kicks open, or carries off, whatever a nearby rival has left on its pad. */
  private boolean raid() {
    for (int i = 0; i < match.pads.size(); i++) {
      Pad pad = match.pads.get(i);
      if (pad.slots() != 0 && isARivals(pad) && unit.distanceTo(pad) < DETOUR) {
        Build build = pad.builds().get(0);
        boolean usable = match.offer(pad, build, unit.team).usable();
        boolean wasted =
            build.recipe().product() == Recipe.Product.WEAPON && !wouldGain(unit, build.recipe());
        boolean hasHands = unit.vehicle == null && unit.cratesCarried() < match.balance.mostCarried;
        if (pad.team == null && wasted) {
          continue;
        }
        if ((!usable || wasted) && hasHands && pad.team != null && Reach.canPrise(unit, build)) {
          return worker.steal(pad);
        }
        if (usable) {
          return worker.open(pad, build);
        }
      }
    }
    return false;
  }

  /** What is on a shared pad is a rival's if a rival put it there. */
  private boolean isARivals(Pad pad) {
    return pad.team == null
        ? pad.lastHandler != null && pad.lastHandler.isEnemyOf(unit.team)
        : !pad.isOpenTo(unit.team);
  }

  /** Gets out and walks for a while, as when a vehicle has no way to where its driver must go. */
  void abandonVehicle() {
    walkUntil = match.ticks + ON_FOOT_TICKS;
    getOut();
  }

  void sync(MatchLedger ledger) {
    walkUntil = ledger.number("walk-until", walkUntil);
  }
}
