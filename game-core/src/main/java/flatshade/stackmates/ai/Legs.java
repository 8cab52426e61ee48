package flatshade.stackmates.ai;

import flatshade.engine.collision.Body;
import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.engine.math.Rng;
import flatshade.engine.state.Cache;
import flatshade.engine.world.LiveItem;
import flatshade.stackmates.ai.paths.Agility;
import flatshade.stackmates.ai.paths.Flight;
import flatshade.stackmates.ai.paths.Route;
import flatshade.stackmates.ai.paths.Switch;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.rules.movement.Crowding;
import flatshade.stackmates.state.Actor;
import flatshade.stackmates.state.Entity;
import flatshade.stackmates.state.MatchLedger;
import flatshade.stackmates.state.Position;
import flatshade.stackmates.state.Unit;
import flatshade.stackmates.state.Vehicle;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns "go there" into a direction: along a route, round what is in the way, and out of jams. */
final class Legs {
  private static final int JAM_TICKS = 30;
  private static final double JAM_DISTANCE = 0.6;
  private static final int WRIGGLE_TICKS = 18;

  /** Each jam in a row makes the wriggle that much longer, up to this many times. */
  private static final int LONGEST_WRIGGLE = 4;

  private static final double LOOK_AHEAD = 1.3;

  /** From further off than this, it makes for a ferry without waiting to see where it moors. */
  private static final double QUAYSIDE = 16;

  /** A goal that is missed by less is in a corner or on a wall, and not worth a switch. */
  private static final double NO_ROOM_FOR_A_GATE = 2;

  private static final double NO_ROOM_FOR_A_STOREY = 2.25;

  /**
   * A jump keeps its heading. What stays up longer is on a spring, and may never be seen to land.
   */
  private static final int LONGEST_LEAP_TICKS = Match.TICKS_PER_SECOND;

  /** The direction to move in, of length up to 1. */
  double x;

  double z;
  boolean jumps;

  /** What the latest decision would have shot, to open the way. */
  @Cache @Nullable Switch shootAt;

  private final Match match;
  @Cache private final RouteFinders finders;
  private final Unit unit;
  private final Rng rng;
  private final Route route = new Route();
  private final Leap leap;
  private final Detour detour;
  @Cache private final Body from = new Body(0, 0);
  @Cache private final Body to = new Body(0, 0);
  @Cache private final List<Entity> nearby = new ArrayList<>();
  private Actor routed;
  private int routedTick;
  private boolean hopeful = true;
  private boolean urgent;
  private double markX;
  private double markZ;
  private int markTick;
  private int jams;
  private int wriggleUntil;
  private double wriggleHeading;

  Legs(Match match, RouteFinders finders, Unit unit, Rng rng) {
    this(match, finders, unit, rng, true);
  }

  Legs(Match match, RouteFinders finders, Unit unit, Rng rng, boolean mayShoot) {
    this.match = match;
    this.finders = finders;
    this.unit = unit;
    this.rng = rng;
    routed = unit;
    leap = new Leap(match, unit);
    detour = new Detour(match, unit, mayShoot);
  }

  void stop() {
    x = 0;
    z = 0;
    jumps = false;
    shootAt = null;
    urgent = false;
  }

  /** The height of the ground at a point that has none given: about the unit's own, or below. */
  double groundAt(double atX, double atZ) {
    return match.terrain.groundOr(unit.y, atX, unit.y + 2 * Unit.HEIGHT, atZ);
  }

  boolean goTo(Position target, double range) {
    return goTo(target.x, target.y, target.z, range);
  }

  /**
   * Makes for a point, and stops within range of it. False if there is no way there, and no switch
   * that it can work would open one.
   */
  boolean goTo(double goalX, double goalY, double goalZ, double range) {
    Actor body = unit.body();
    if (flies()) {
      return flyTo(goalX, goalY, goalZ, range);
    }
    if (body.distanceTo(goalX, goalZ) <= range && Math.abs(goalY - body.y) < 1) {
      return true;
    }
    if (leap.isCommitted() || awaitsMooring(body, goalX, goalY, goalZ)) {
      return true;
    }
    if (body != routed) {
      routed = body;
      route.reset();
      detour.drop();
    }
    boolean looks = body.grounded || unit.flying || match.ticks - routedTick > LONGEST_LEAP_TICKS;
    routedTick = looks ? match.ticks : routedTick;
    double near = Math.max(range, 1);
    if (looks) {
      update(route, goalX, goalY, goalZ, near);
      if (route.reaches()) {
        detour.drop();
      }
      hopeful =
          route.reaches()
              || (!route.endsWithin(
                      finders.of(body).grid(), NO_ROOM_FOR_A_GATE, NO_ROOM_FOR_A_STOREY)
                  && detour.review(finders.of(body), from, to, near, agility()));
      if (!hopeful) {
        detour.drop();
      }
    }
    Switch wanted = detour.chosen();
    if (wanted != null) {
      visit(wanted, looks);
    } else if (route.reaches() || !detour.isWaiting()) {
      follow(route, looks, body.distanceTo(goalX, goalZ) - range);
    }
    return hopeful;
  }

  /** No route leads onto or off a deck that is under way, but it can be walked across. */
  private boolean awaitsMooring(Actor body, double goalX, double goalY, double goalZ) {
    LiveItem own = match.terrain.deckUnder(body.x, body.y, body.z);
    LiveItem goals = match.terrain.deckUnder(goalX, goalY, goalZ);
    boolean sailing = own != null && own.underWay();
    if (sailing && Objects.equals(own, goals)) {
      head(goalX - body.x, goalZ - body.z);
    }
    return sailing
        || (goals != null && goals.underWay() && body.distanceTo(goalX, goalZ) < QUAYSIDE);
  }

  private boolean flies() {
    return unit.vehicle != null && unit.vehicle.isFlying();
  }

  /**
   * A flier goes straight. It has no way only if it is hemmed in, or on the wrong side of a roof.
   */
  private boolean flyTo(double goalX, double goalY, double goalZ, double range) {
    double distance = unit.distanceTo(goalX, goalZ);
    if (distance > Math.max(range, JAM_DISTANCE)) {
      head(goalX - unit.x, goalZ - unit.z);
      return jams < LONGEST_WRIGGLE;
    }
    return match.terrain.isClear(unit.x, unit.middleY(), unit.z, goalX, goalY + 1, goalZ);
  }

  /** Whether there is a way to a point as the arena now stands, however long it takes to find. */
  boolean canReach(double goalX, double goalY, double goalZ) {
    Actor body = unit.body();
    from.moveTo(body.x, body.y, body.z);
    return flies() || finders.of(body).canReach(from, to.moveTo(goalX, goalY, goalZ), 1, agility());
  }

  /** Whether it is in a leap, which a shot would slow, or lining up for one. */
  boolean isLeaping() {
    return leap.isUnderWay();
  }

  /** Whether its next decision cannot wait: it is in a leap, just out of one, or at a switch. */
  boolean needsEveryTick() {
    return leap.isUnderWay() || urgent;
  }

  private void visit(Switch wanted, boolean looks) {
    urgent = detour.work(wanted, this);
    if (!urgent) {
      if (looks) {
        update(detour.route, wanted.x(), wanted.y(), wanted.z(), 0);
      }
      follow(detour.route, looks, unit.distanceTo(wanted.x(), wanted.z()));
      if (!detour.route.reaches()) {
        detour.giveUp();
      }
    }
  }

  private void update(Route way, double goalX, double goalY, double goalZ, double range) {
    Actor body = unit.body();
    from.moveTo(body.x, body.y, body.z);
    way.update(
        finders.of(body), from, to.moveTo(goalX, goalY, goalZ), range, agility(), match.ticks);
  }

  private void follow(Route way, boolean updated, double distanceLeft) {
    Actor body = unit.body();
    if (updated) {
      jumps = way.jumps();
      Flight flight = way.flight();
      if (flight != null) {
        leap.prepare(flight, finders.of(body).grid());
      }
    }
    if (way.leadsOn() || body.distanceTo(way.x(), way.z()) > 1) {
      head(way.x() - body.x, way.z() - body.z);
      sidestep(body, distanceLeft);
    }
  }

  /** A vehicle turns too slowly to line up for a flight. */
  private Agility agility() {
    double gravity = match.balance.gravity;
    double spring = unit.body().mix.below().leap();
    return unit.body() instanceof Vehicle car
        ? new Agility(car.type.jumpHeight() + spring, 0, gravity)
        : new Agility(unit.unitClass.jumpHeight() + spring, match.pace(unit), gravity);
  }

  /** Moves in a direction, with no route. */
  void head(double east, double north) {
    double length = Numbers.length(east, north);
    x = length == 0 ? 0 : east / length;
    z = length == 0 ? 0 : north / length;
  }

  /** Whether a couple of strides in a direction are free of walls and edges. */
  boolean hasRoom(double east, double north) {
    Actor body = unit.body();
    double toX = body.x + east * (1 + body.radius);
    double toZ = body.z + north * (1 + body.radius);
    return flies()
        ? match.terrain.isClear(body.x, body.y, body.z, toX, body.y, toZ)
        : finders.of(body).isStraight(from.moveTo(body.x, body.y, body.z), toX, toZ);
  }

  /**
   * Call after each decision: it sees a leap through, and when moving has got nowhere, it tries
   * something else for a moment.
   */
  void escapeJams() {
    int now = match.ticks;
    boolean committed = leap.isCommitted();
    if (leap.isUnderWay() && !leap.steer(this) && committed) {
      route.reset();
      detour.route.reset();
      routedTick = Entity.NEVER;
      stop();
      urgent = true;
    }
    if (leap.isCommitted() && !unit.grounded) {
      markTick = now;
      return;
    }
    if ((x == 0 && z == 0) || unit.frozen() || unit.distanceTo(markX, markZ) > JAM_DISTANCE) {
      jams = now > wriggleUntil + 2 * JAM_TICKS ? 0 : jams;
      markX = unit.x;
      markZ = unit.z;
      markTick = now;
    } else if (now - markTick >= JAM_TICKS) {
      markTick = now;
      jams = Math.min(jams + 1, LONGEST_WRIGGLE);
      wriggleUntil = now + WRIGGLE_TICKS * jams;
      wriggleHeading = Angle.heading(x, z) + (rng.chance(0.5) ? 1 : -1) * rng.between(60, 140);
      // Beside a gap, a jump at random is a fall.
      jumps = !leap.isUnderWay();
      route.reset();
      detour.route.reset();
    }
    if (now < wriggleUntil) {
      leap.cancel();
      shootAt = null;
      head(Angle.sin(wriggleHeading), Angle.cos(wriggleHeading));
    }
  }

  /** Leans away from the first unit, crate or vehicle that lies ahead, short of the goal. */
  private void sidestep(Actor body, double distanceLeft) {
    match.near(body.x + x, body.z + z, body.radius + 0.5, nearby);
    for (int i = 0; i < nearby.size(); i++) {
      Entity other = nearby.get(i);
      double ahead = (other.x - body.x) * x + (other.z - body.z) * z;
      double right = (other.x - body.x) * z - (other.z - body.z) * x;
      double width = other.radius + body.radius;
      boolean blocks =
          other instanceof Vehicle
              || Crowding.isPlanted(other)
              || (other instanceof Unit && body == unit);
      if (blocks && ahead > 0 && ahead < distanceLeft && Math.abs(right) < width) {
        double lean = (right > 0 ? -width : width) / Math.max(ahead, LOOK_AHEAD);
        head(x + z * lean, z - x * lean);
        return;
      }
    }
  }

  void sync(MatchLedger ledger) {
    x = ledger.exact("x", x);
    z = ledger.exact("z", z);
    jumps = ledger.flag("jumps", jumps);
    route.sync(ledger);
    leap.sync(ledger);
    detour.sync(ledger);
    hopeful = ledger.flag("hopeful", hopeful);
    urgent = ledger.flag("urgent", urgent);
    routed = ledger.required("routed", routed);
    routedTick = ledger.number("routed-tick", routedTick);
    markX = ledger.exact("mark-x", markX);
    markZ = ledger.exact("mark-z", markZ);
    markTick = ledger.number("mark-tick", markTick);
    jams = ledger.number("jams", jams);
    wriggleUntil = ledger.number("wriggle-until", wriggleUntil);
    wriggleHeading = ledger.exact("wriggle-heading", wriggleHeading);
  }
}
