package flatshade.stackmates.ai.paths;

import flatshade.engine.math.Numbers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Searches an {@link Atlas}, nearest region first: is there a way, and roughly where? */
final class RegionFinder {
  /** Sixteen times what the largest arena has when it is flat. */
  static final int MOST_REGIONS = 4096;

  /** No place is further across the ground from its region's middle. */
  private static final double REGION_SPAN = 22;

  private static final double TELEPORT_COST = 8;

  private final WalkGrid grid;
  private final Atlas atlas;
  private final PlaceQueue open = new PlaceQueue();
  private final List<Region> reached = new ArrayList<>();
  private int search;

  RegionFinder(WalkGrid grid, Atlas atlas) {
    this.grid = grid;
    this.atlas = atlas;
  }

  /** The goal, if there is a way to it; or else the nearest place to which there is one. */
  int search(int start, int goal, Agility agility) {
    search++;
    open.clear();
    reached.clear();
    Region last = atlas.regionOf(goal);
    Region first = atlas.regionOf(start);
    first.visit = search;
    first.cost = 0;
    first.parent = null;
    open.add(first.middle, 0);
    while (!open.isEmpty() && !gaveUp()) {
      Region region = atlas.regionOf(open.takeCheapest());
      if (region.visit == search) {
        region.visit = -search;
        reached.add(region);
        if (region.equals(last)) {
          return goal;
        }
        expand(region, agility);
      }
    }
    return nearestTo(goal, start);
  }

  /** How many regions the latest search expanded. */
  int expanded() {
    return reached.size();
  }

  boolean gaveUp() {
    return reached.size() >= MOST_REGIONS;
  }

  /** Whether the latest search came to a place. One that found no way came to all that it could. */
  boolean cameTo(int place) {
    return atlas.regionOf(place).visit == -search;
  }

  /** The start of the latest search's way to a place that it came to. */
  Corridor corridorTo(int place, int mostRegions) {
    List<Region> way = new ArrayList<>();
    for (Region region = atlas.regionOf(place); region != null; region = region.parent) {
      way.add(region);
    }
    Collections.reverse(way);
    boolean whole = way.size() <= mostRegions;
    return new Corridor(atlas, whole ? way : way.subList(0, mostRegions), whole);
  }

  private void expand(Region region, Agility agility) {
    List<Region.Border> borders = atlas.borders(region);
    for (int i = 0; i < borders.size(); i++) {
      Region.Border border = borders.get(i);
      Flight flight = border.flight();
      if (flight == null
          ? WalkGrid.LIFTS[border.lift()] <= agility.jump()
          : flight.suits(agility)) {
        reach(
            border.beyond(),
            region,
            border.teleports(),
            flight == null ? 0 : Pathfinder.FLIGHT_COST);
      }
    }
  }

  private void reach(Region region, Region from, boolean teleports, double extra) {
    if (region.visit == -search) {
      return;
    }
    double cost =
        from.cost + extra + (teleports ? TELEPORT_COST : across(from.middle, region.middle));
    if (region.visit != search || cost < region.cost) {
      region.visit = search;
      region.cost = cost;
      region.parent = from;
      open.add(region.middle, cost);
    }
  }

  private int nearestTo(int goal, int start) {
    double bound = Double.MAX_VALUE;
    for (Region region : reached) {
      bound = Math.min(bound, grid.gap(region.middle, goal));
    }
    int nearest = start;
    double least = grid.gap(start, goal);
    for (Region region : reached) {
      if (across(region.middle, goal) - REGION_SPAN < Math.min(bound, least)) {
        for (int place : region.places) {
          double gap = grid.gap(place, goal);
          if (gap < least) {
            least = gap;
            nearest = place;
          }
        }
      }
    }
    return nearest;
  }

  private double across(int place, int other) {
    return Numbers.length(grid.x(place) - grid.x(other), grid.z(place) - grid.z(other));
  }
}
