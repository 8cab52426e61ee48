package flatshade.stackmates.ai;

import flatshade.engine.collision.Body;
import flatshade.engine.math.Numbers;
import flatshade.engine.state.Ledger;
import flatshade.stackmates.ai.paths.Agility;
import flatshade.stackmates.ai.paths.Route;
import flatshade.stackmates.ai.paths.Switch;
import flatshade.stackmates.ai.paths.Wayfinder;
import flatshade.stackmates.content.Gun;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.Unit;
import org.jspecify.annotations.Nullable;

/** When there is no way to a goal, goes and touches or shoots whatever will open one. */
final class Detour {
  /** It is this long before it looks for a switch again, after finding none or failing with one. */
  private static final int REST_TICKS = 2 * Match.TICKS_PER_SECOND;

  /** And this much longer, if nothing that it can see has changed. */
  private static final int LONGER_REST_TICKS = 8 * Match.TICKS_PER_SECOND;

  /** Time for a shot to arrive, and for a timer script to notice. */
  private static final int WAIT_TICKS = Match.TICKS_PER_SECOND * 3 / 2;

  private static final int LONGEST_TRY_TICKS = 5 * Match.TICKS_PER_SECOND;
  private static final double ARRIVED = 0.7;

  /** A goal that has moved this far is another goal. */
  private static final double SAME_GOAL = 6;

  private static final double SURE_SHARE_OF_RANGE = 0.85;

  /** A lob at a solid would land on top of it, where its blast passes over. */
  private static final double LOB_SHORT = 0.8;

  /** The way to the switch. */
  final Route route = new Route();

  private final Match match;
  private final Unit unit;
  private final boolean mayShoot;
  private @Nullable Switch chosen;
  private double goalX;
  private double goalZ;
  private int layout;
  private boolean armed;
  private int restUntil = Entity.NEVER;
  private int waitUntil;
  private boolean arrived;
  private int arrivedTick;

  /** Whether it has let go of the switch since arriving, so that a touch now is a fresh one. */
  private boolean clear;

  Detour(Match match, Unit unit, boolean mayShoot) {
    this.match = match;
    this.unit = unit;
    this.mayShoot = mayShoot;
  }

  void drop() {
    chosen = null;
  }

  /** The switch that it is making for or working. */
  @Nullable Switch chosen() {
    return chosen;
  }

  /** Keeps its choice of switch up to date. False if there is no hope of a way for now. */
  boolean review(Wayfinder finder, Body from, Body to, double range, Agility agility) {
    // What stops a vehicle is mostly its width. Its driver gets out, and sees to any switch on
    // foot.
    if (!finder.hasSwitches() || unit.vehicle != null) {
      return false;
    }
    if (chosen != null
        && (Numbers.length(to.x - goalX, to.z - goalZ) > SAME_GOAL
            || layout != finder.layout()
            || (chosen.shot() && gunRange() == 0))) {
      drop();
    }
    if (chosen != null || match.ticks < waitUntil) {
      return true;
    }
    boolean triedAlready =
        layout == finder.layout()
            && armed == (gunRange() > 0)
            && Numbers.length(to.x - goalX, to.z - goalZ) <= SAME_GOAL;
    if (match.ticks < restUntil + (triedAlready ? LONGER_REST_TICKS : 0)) {
      return false;
    }
    if (!finder.mayTrySwitches()) {
      return true;
    }
    chosen = finder.switchFor(from, to, range, agility, gunRange());
    goalX = to.x;
    goalZ = to.z;
    layout = finder.layout();
    armed = gunRange() > 0;
    arrived = false;
    route.reset();
    if (chosen == null) {
      giveUp();
    }
    return chosen != null;
  }

  void giveUp() {
    drop();
    restUntil = match.ticks + REST_TICKS;
  }

  /** Whether it is waiting to see what the last switch does. */
  boolean isWaiting() {
    return match.ticks < waitUntil;
  }

  /** Works a switch if it is there. False if it has still to get there. */
  boolean work(Switch target, Legs legs) {
    Actor body = unit.body();
    double distance = body.distanceTo(target.x(), target.z());
    if (!arrived && distance < ARRIVED + body.radius / 2 && Math.abs(body.y - target.y()) < 1) {
      arrived = true;
      arrivedTick = match.ticks;
      clear = false;
    }
    if (!arrived) {
      return false;
    }
    if (match.ticks - arrivedTick > LONGEST_TRY_TICKS) {
      drop();
    } else if (target.shot()) {
      shoot(target, legs);
    } else {
      touch(target, body, legs);
    }
    return true;
  }

  private void shoot(Switch target, Legs legs) {
    // A second shot would undo a switch that toggles.
    if (unit.firedTick > arrivedTick && !target.repeated()) {
      finish();
    } else if (unit.distanceTo(target.x(), target.z()) > unit.radius) {
      legs.head(target.x() - unit.x, target.z() - unit.z);
    } else if (!match.friendInLine(unit, target.aimX(), target.aimZ())) {
      Gun gun = unit.gun();
      legs.shootAt = gun != null && gun.arcs() ? target.aimedShort(LOB_SHORT) : target;
    }
  }

  private void touch(Switch target, Actor body, Legs legs) {
    if (!match.world().present().get(target.item()).equals(body.touching)) {
      clear = true;
      legs.head(target.aimX() - body.x, target.aimZ() - body.z);
    } else if (clear && !target.repeated()) {
      finish();
    } else {
      // A script runs again only once the solid has been let go of.
      legs.jumps = body.grounded;
    }
  }

  private void finish() {
    drop();
    waitUntil = match.ticks + WAIT_TICKS;
  }

  private double gunRange() {
    Gun gun = mayShoot && unit.armed() && unit.carried == null ? unit.gun() : null;
    return gun == null ? 0 : gun.range() * SURE_SHARE_OF_RANGE;
  }

  void sync(Ledger ledger) {
    chosen =
        ledger.flag("has-switch", chosen != null)
            ? (chosen == null ? Switch.BLANK : chosen)
                .synced(ledger, match.world().present().size())
            : null;
    route.sync(ledger);
    goalX = ledger.exact("goal-x", goalX);
    goalZ = ledger.exact("goal-z", goalZ);
    layout = ledger.number("layout", layout);
    armed = ledger.flag("armed", armed);
    restUntil = ledger.number("rest-until", restUntil);
    waitUntil = ledger.number("wait-until", waitUntil);
    arrived = ledger.flag("arrived", arrived);
    arrivedTick = ledger.number("arrived-tick", arrivedTick);
    clear = ledger.flag("clear", clear);
  }
}
