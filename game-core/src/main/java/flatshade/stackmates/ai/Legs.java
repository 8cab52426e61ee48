package flatshade.stackmates.ai;

import flatshade.engine.collision.Body;
import flatshade.engine.math.Angle;
import flatshade.engine.math.Numbers;
import flatshade.engine.math.Rng;
import flatshade.engine.state.Cache;
import flatshade.stackmates.ai.paths.Route;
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

/** Turns "go there" into a direction: along a route, round what is in the way, and out of jams. */
final class Legs {
  private static final int JAM_TICKS = 30;
  private static final double JAM_DISTANCE = 0.6;
  private static final int WRIGGLE_TICKS = 18;

  /** Each jam in a row makes the wriggle that much longer, up to this many times. */
  private static final int LONGEST_WRIGGLE = 4;

  private static final double LOOK_AHEAD = 1.3;

  /**
   * A jump keeps its heading. What stays up longer is on a spring, and may never be seen to land.
   */
  private static final int LONGEST_LEAP_TICKS = Match.TICKS_PER_SECOND;

  /** The direction to move in, of length 1 or 0. */
  double x;

  double z;
  boolean jumps;

  private final Match match;
  @Cache private final RouteFinders finders;
  private final Unit unit;
  private final Rng rng;
  private final Route route = new Route();
  @Cache private final Body from = new Body(0, 0);
  @Cache private final Body to = new Body(0, 0);
  @Cache private final List<Entity> nearby = new ArrayList<>();
  private Actor routed;
  private int routedTick;
  private double markX;
  private double markZ;
  private int markTick;
  private int jams;
  private int wriggleUntil;
  private double wriggleHeading;

  Legs(Match match, RouteFinders finders, Unit unit, Rng rng) {
    this.match = match;
    this.finders = finders;
    this.unit = unit;
    this.rng = rng;
    routed = unit;
  }

  void stop() {
    x = 0;
    z = 0;
    jumps = false;
  }

  boolean goTo(Position target, double range) {
    return goTo(target.x, target.y, target.z, range);
  }

  /** Makes for a point, and stops within range of it. False if there is no way there. */
  boolean goTo(double goalX, double goalY, double goalZ, double range) {
    Actor body = unit.body();
    if (body.distanceTo(goalX, goalZ) <= range && Math.abs(goalY - body.y) < 1) {
      return true;
    }
    if (body != routed) {
      routed = body;
      route.reset();
    }
    if (body.grounded || unit.flying || match.ticks - routedTick > LONGEST_LEAP_TICKS) {
      routedTick = match.ticks;
      double jump =
          body instanceof Vehicle car ? car.type.jumpHeight() : unit.unitClass.jumpHeight();
      from.moveTo(body.x, body.y, body.z);
      route.update(
          finders.of(body), from, to.moveTo(goalX, goalY, goalZ), Math.max(range, 1), jump);
      jumps = route.jumps();
    }
    if (route.reaches() || body.distanceTo(route.x(), route.z()) > 1) {
      head(route.x() - body.x, route.z() - body.z);
      sidestep(body, body.distanceTo(goalX, goalZ) - range);
    }
    return route.reaches();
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
    return finders.of(body).isStraight(from.moveTo(body.x, body.y, body.z), toX, toZ);
  }

  /**
   * Call after each decision: when moving has got nowhere, it tries something else for a moment.
   */
  void escapeJams() {
    int now = match.ticks;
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
      jumps = true;
      route.reset();
    }
    if (now < wriggleUntil) {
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
