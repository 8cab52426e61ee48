package flatshade.stackmates.ai.paths;

import static flatshade.stackmates.ai.paths.Lattice.EAST;
import static flatshade.stackmates.ai.paths.Lattice.NORTH;
import static flatshade.stackmates.ai.paths.Lattice.SIDES;
import static flatshade.stackmates.ai.paths.WalkGrid.NOWHERE;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Finds the {@link Flight} from each side of each place, when first asked for it. */
final class Flights {
  /** No flight ends more cells than this from its start. */
  static final int LONGEST = 8;

  private static final int LONGEST_LEAP = 6;
  private static final double HIGHEST_LANDING = 1.05;
  private static final double LOWEST_LANDING = -3;
  private static final double FINE_STEP = 0.125;
  private static final double CRUISE_STEP = 0.5;

  /** A spring must throw a body this far above whatever it is to pass over. */
  private static final double CLEARANCE = 0.2;

  private static final Flight NONE = new Flight(NOWHERE, NOWHERE, 0, 0, 0, 0, 0);

  private final WalkGrid grid;
  private final Lattice lattice;
  private final Probe probe;
  private final double climb;
  private @Nullable Flight[] found = new Flight[0];

  Flights(WalkGrid grid, Lattice lattice, Probe probe, double climb) {
    this.grid = grid;
    this.lattice = lattice;
    this.probe = probe;
    this.climb = climb;
  }

  /** The flight from one side of a place, if there is one and the traveller can make it. */
  @Nullable Flight from(int place, int side, Agility agility) {
    Flight flight = agility.pace() == 0 ? null : from(place, side);
    return flight != null && flight.suits(agility) ? flight : null;
  }

  @Nullable Flight from(int place, int side) {
    if ((grid.stroll(place, side) != NOWHERE && grid.thrust(place) == 0) || !grid.exists(place)) {
      return null;
    }
    if (place * SIDES >= found.length) {
      found = Arrays.copyOf(found, grid.places() * SIDES);
    }
    Flight flight = found[place * SIDES + side];
    if (flight == null) {
      flight = grid.thrust(place) > 0 ? surveyThrow(place, side) : surveyLeap(place, side);
      found[place * SIDES + side] = flight;
    }
    return flight.to() != NOWHERE ? flight : null;
  }

  void forget(int cell) {
    for (int place = cell; place * SIDES < found.length; place += lattice.cells) {
      Arrays.fill(found, place * SIDES, (place + 1) * SIDES, null);
    }
  }

  private Flight surveyLeap(int place, int side) {
    int next = grid.link(place, side);
    double y = grid.y(place);
    if (grid.teleports(place, side)
        || grid.givesWay(place)
        || (next != NOWHERE && grid.y(next) > y - climb)
        || !isClear(place, side, climb, 1)) {
      return NONE;
    }
    double lowest =
        Math.max(y + LOWEST_LANDING, next == NOWHERE ? -Double.MAX_VALUE : grid.y(next) + climb);
    for (int steps = 2; steps <= LONGEST_LEAP; steps++) {
      int to = highestIn(lattice.beside(place, side, steps), y + HIGHEST_LANDING);
      if (to != NOWHERE && grid.y(to) >= lowest) {
        double rise = grid.y(to) - y;
        if (grid.givesWay(to)
            || !isClear(place, side, Flight.LEAP_HEIGHT, steps)
            || !isClear(place, side, Math.max(rise, 0) + FINE_STEP, steps)) {
          return NONE;
        }
        double brink = floorBeyond(place, side);
        return new Flight(place, to, 0, brink, steps - brink - floorBeyond(to, side ^ 2), 0, rise);
      }
    }
    return NONE;
  }

  /** A throw ends at the first floor that walking straight on from the spring does not come to. */
  private Flight surveyThrow(int place, int side) {
    int thrust = grid.thrust(place);
    double y = grid.y(place);
    int walked = place;
    for (int steps = 1; steps <= LONGEST; steps++) {
      walked = walked == NOWHERE ? NOWHERE : grid.stroll(walked, side);
      int to = highestIn(lattice.beside(place, side, steps), y + thrust - CLEARANCE);
      if (to == NOWHERE || to == walked || grid.y(to) < y + LOWEST_LANDING) {
        continue;
      }
      double rise = grid.y(to) - y;
      for (double cruise = Math.max(rise, 0); cruise <= thrust - CLEARANCE; cruise += CRUISE_STEP) {
        if (isClear(place, side, cruise + FINE_STEP, steps)) {
          // A ceiling anywhere in the arc would cut it short.
          return isClear(place, side, thrust, steps)
              ? new Flight(place, to, thrust, 0, steps, cruise, rise)
              : NONE;
        }
      }
    }
    return NONE;
  }

  private int highestIn(int cell, double limit) {
    for (int floor = grid.floors(cell) - 1; floor >= 0; floor--) {
      if (grid.y(lattice.place(cell, floor)) <= limit) {
        return lattice.place(cell, floor);
      }
    }
    return NOWHERE;
  }

  /** Whether the body can go straight up from a place, and then level to one side. */
  private boolean isClear(int place, int side, double lift, int steps) {
    return probe.jump(grid.x(place), grid.y(place), grid.z(place), lift)
        && probe.cross(EAST[side] * steps, NORTH[side] * steps, false);
  }

  /** How far a place's floor goes on to one side, within its cell and the next. */
  private double floorBeyond(int place, int side) {
    double reach = 0;
    while (reach < 1
        && probe.hasFloor(
            grid.x(place) + EAST[side] * (reach + FINE_STEP),
            grid.y(place),
            grid.z(place) + NORTH[side] * (reach + FINE_STEP))) {
      reach += FINE_STEP;
    }
    return reach;
  }
}
