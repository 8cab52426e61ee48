package flatshade.stackmates.ai;

import flatshade.engine.math.Numbers;
import flatshade.engine.state.Ledger;
import flatshade.stackmates.ai.paths.Flight;
import flatshade.stackmates.ai.paths.WalkGrid;
import flatshade.stackmates.rules.Match;
import flatshade.stackmates.state.Unit;
import java.util.List;

/** Steers a unit through one {@link Flight}, tick by tick: the run-up, the air and the landing. */
final class Leap {
  private enum Stage {
    NONE,
    LINING_UP,
    /** On the run-up to a brink, or bouncing over a spring. */
    LAUNCHING,
    FLYING
  }

  private static final List<Stage> STAGES = List.of(Stage.values());

  private static final double RUN_UP = 0.7;
  private static final double IN_LINE = 0.3;

  /** A walker stops at a brink up to a tick's travel short of it. */
  private static final double SHORT_OF_BRINK = 0.2;

  private static final double OVER_SPRING = 0.7;
  private static final double LANDING_GRACE = 0.3;

  /** It eases off within this distance of where it is going. */
  private static final double BRAKING = 0.8;

  /** Firing slows a unit for less than this. */
  private static final int SETTLING_TICKS = Match.TICKS_PER_SECOND / 2;

  private static final int LONGEST_TICKS = 4 * Match.TICKS_PER_SECOND;

  private final Match match;
  private final Unit unit;
  private Stage stage = Stage.NONE;
  private int stageTick;
  private int wantedTick;
  private boolean sprung;
  private double fromX;
  private double fromZ;
  private double toX;
  private double toY;
  private double toZ;
  private double brink;
  private double cruiseY;

  Leap(Match match, Unit unit) {
    this.match = match;
    this.unit = unit;
  }

  boolean isUnderWay() {
    return stage != Stage.NONE;
  }

  /** Whether it is too late to think better of it. */
  boolean isCommitted() {
    return stage == Stage.LAUNCHING || stage == Stage.FLYING;
  }

  /** Lines up for a flight, for as long as this is called on every tick. */
  void prepare(Flight flight, WalkGrid grid) {
    if (stage == Stage.NONE) {
      enter(Stage.LINING_UP);
    }
    wantedTick = match.ticks;
    sprung = flight.thrust() > 0;
    fromX = grid.x(flight.from());
    fromZ = grid.z(flight.from());
    toX = grid.x(flight.to());
    toY = grid.y(flight.to());
    toZ = grid.z(flight.to());
    brink = flight.brink();
    cruiseY = grid.y(flight.from()) + flight.cruise();
  }

  void cancel() {
    stage = Stage.NONE;
  }

  /** Takes over the legs. False once it has landed or been given up. */
  boolean steer(Legs legs) {
    boolean springs = sprung && !unit.grounded && unit.vy > 0;
    if (stage == Stage.LINING_UP && springs) {
      enter(Stage.LAUNCHING);
    }
    if (isOver()) {
      cancel();
      return false;
    }
    legs.stop();
    if (stage == Stage.FLYING) {
      ease(legs, toX, toZ);
    } else if (sprung) {
      bounce(legs);
    } else {
      runUp(legs);
    }
    return true;
  }

  private boolean isOver() {
    // What lands on another spring is never seen on the ground.
    boolean landed =
        unit.grounded || (unit.y < toY + IN_LINE && unit.distanceTo(toX, toZ) < BRAKING);
    return unit.vehicle != null
        || match.ticks - stageTick > LONGEST_TICKS
        || (stage == Stage.FLYING && landed)
        || (stage == Stage.LAUNCHING && sprung && unit.grounded)
        || (stage == Stage.LINING_UP && wantedTick != match.ticks);
  }

  private void runUp(Legs legs) {
    double east = Math.signum(toX - fromX);
    double north = Math.signum(toZ - fromZ);
    double along = (unit.x - fromX) * east + (unit.z - fromZ) * north;
    double aside = Math.abs((unit.x - fromX) * north - (unit.z - fromZ) * east);
    double mark = Math.max(brink - RUN_UP, -IN_LINE);
    boolean inLine = aside < IN_LINE && along < mark + SHORT_OF_BRINK;
    if (stage == Stage.LINING_UP && inLine && match.ticks - unit.firedTick > SETTLING_TICKS) {
      enter(Stage.LAUNCHING);
    }
    if (stage == Stage.LINING_UP) {
      if (!inLine) {
        legs.head(fromX + east * mark - unit.x, fromZ + north * mark - unit.z);
      }
      return;
    }
    legs.head(toX - unit.x, toZ - unit.z);
    legs.jumps = unit.grounded && along >= brink - SHORT_OF_BRINK;
    if (!unit.grounded) {
      enter(Stage.FLYING);
    }
  }

  /** Stays over the spring until it is high enough, with time enough left in the air. */
  private void bounce(Legs legs) {
    boolean over = unit.distanceTo(fromX, fromZ) < OVER_SPRING;
    double gravity = match.balance.gravity;
    double square = unit.vy * unit.vy + 2 * gravity * (unit.y - toY);
    double range = square < 0 ? 0 : match.pace(unit) * (unit.vy + Math.sqrt(square)) / gravity;
    if (stage == Stage.LAUNCHING
        && over
        && unit.y >= cruiseY
        && range + LANDING_GRACE >= unit.distanceTo(toX, toZ)) {
      enter(Stage.FLYING);
      ease(legs, toX, toZ);
    } else {
      ease(legs, fromX, fromZ);
      // A spring that is being stood on must be let go of before it throws again.
      legs.jumps = unit.grounded && unit.distanceTo(fromX, fromZ) < IN_LINE;
    }
  }

  private void ease(Legs legs, double x, double z) {
    double scale = Math.max(BRAKING, Numbers.length(x - unit.x, z - unit.z));
    legs.x = (x - unit.x) / scale;
    legs.z = (z - unit.z) / scale;
  }

  private void enter(Stage next) {
    stage = next;
    stageTick = match.ticks;
  }

  void sync(Ledger ledger) {
    stage = ledger.choice("leap", stage, STAGES);
    stageTick = ledger.number("stage-tick", stageTick);
    wantedTick = ledger.number("wanted-tick", wantedTick);
    sprung = ledger.flag("sprung", sprung);
    fromX = ledger.exact("from-x", fromX);
    fromZ = ledger.exact("from-z", fromZ);
    toX = ledger.exact("to-x", toX);
    toY = ledger.exact("to-y", toY);
    toZ = ledger.exact("to-z", toZ);
    brink = ledger.exact("brink", brink);
    cruiseY = ledger.exact("cruise-y", cruiseY);
  }
}
