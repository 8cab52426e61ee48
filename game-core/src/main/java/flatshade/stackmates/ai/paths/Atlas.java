package flatshade.stackmates.ai.paths;

import static flatshade.stackmates.ai.paths.Lattice.SIDES;
import static flatshade.stackmates.ai.paths.WalkGrid.NOWHERE;
import static java.util.Objects.requireNonNull;

import flatshade.engine.math.Numbers;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@link WalkGrid} cut into squares, and each square into {@link Region}s, so that a search can
 * cover the largest arena in a few hundred steps. A square is charted when first asked about.
 */
final class Atlas {
  private static final int SQUARE = 16;

  /** No region has more places. */
  static final int LARGEST_REGION = SQUARE * SQUARE;

  private final WalkGrid grid;
  private final Lattice lattice;
  private final int across;
  private final boolean[] charted;
  private final int[] members = new int[LARGEST_REGION];
  private final int[] exits = new int[LARGEST_REGION * SIDES];
  private @Nullable Region[] regions = new Region[0];
  private int chartedAhead;
  private int edition;

  Atlas(WalkGrid grid) {
    this.grid = grid;
    lattice = grid.lattice;
    across = (lattice.width + SQUARE - 1) / SQUARE;
    charted = new boolean[across * ((lattice.depth + SQUARE - 1) / SQUARE)];
  }

  int squares() {
    return charted.length;
  }

  /** Charts one more square ahead of need. */
  void chartNext() {
    if (chartedAhead < charted.length) {
      chart(chartedAhead++);
    }
  }

  void forget(int cell) {
    charted[squareOf(cell)] = false;
    edition++;
  }

  /** Ask only of a place that exists. */
  Region regionOf(int place) {
    chart(squareOf(place));
    return requireNonNull(regions[place]);
  }

  /** The ways out of a region, whoever can take them. */
  List<Region.Border> borders(Region region) {
    if (region.edition != edition) {
      region.edition = edition;
      region.borders.clear();
      for (int exit : region.exits) {
        int place = exit / SIDES;
        int side = exit % SIDES;
        int next = grid.link(place, side);
        if (next != NOWHERE) {
          addMove(region, regionOf(next), grid.lift(place, side), grid.teleports(place, side));
        }
        Flight flight = grid.flights.from(place, side);
        if (flight != null) {
          region.borders.add(new Region.Border(regionOf(flight.to()), 0, false, flight));
        }
      }
    }
    return region.borders;
  }

  private static void addMove(Region from, Region to, int lift, boolean teleports) {
    for (int i = 0; i < from.borders.size(); i++) {
      Region.Border known = from.borders.get(i);
      if (known.beyond().equals(to)
          && known.flight() == null
          && known.lift() <= lift
          && known.teleports() == teleports) {
        return;
      }
    }
    from.borders.add(new Region.Border(to, lift, teleports, null));
  }

  private int squareOf(int place) {
    return lattice.row(place) / SQUARE * across + lattice.column(place) / SQUARE;
  }

  private void chart(int square) {
    if (charted[square]) {
      return;
    }
    charted[square] = true;
    for (int i = 0; i < SQUARE * SQUARE; i++) {
      int cell = cellIn(square, i);
      for (int floor = grid.floors(cell) - 1; floor >= 0; floor--) {
        if (regions.length < grid.places()) {
          regions = Arrays.copyOf(regions, grid.places());
        }
        regions[lattice.place(cell, floor)] = null;
      }
    }
    for (int i = 0; i < SQUARE * SQUARE; i++) {
      int cell = cellIn(square, i);
      for (int floor = 0; floor < grid.floors(cell); floor++) {
        if (regions[lattice.place(cell, floor)] == null) {
          spread(lattice.place(cell, floor), square);
        }
      }
    }
  }

  private int cellIn(int square, int index) {
    return lattice.cell(
        square % across * SQUARE + index % SQUARE, square / across * SQUARE + index / SQUARE);
  }

  private void spread(int first, int square) {
    Region region = new Region();
    regions[first] = region;
    members[0] = first;
    int size = 1;
    int exitCount = 0;
    for (int i = 0; i < size; i++) {
      int place = members[i];
      for (int side = 0; side < SIDES; side++) {
        int next = grid.stroll(place, side);
        boolean inSquare = next != NOWHERE && squareOf(next) == square;
        if (inSquare && regions[next] == null && size < LARGEST_REGION) {
          regions[next] = region;
          members[size++] = next;
        }
        if (!inSquare || !region.equals(regions[next]) || grid.thrust(place) > 0) {
          exits[exitCount++] = place * SIDES + side;
        }
      }
    }
    region.places = Arrays.copyOf(members, size);
    region.exits = Arrays.copyOf(exits, exitCount);
    region.middle = middleOf(region.places);
  }

  private int middleOf(int[] places) {
    double x = 0;
    double z = 0;
    for (int place : places) {
      x += grid.x(place);
      z += grid.z(place);
    }
    int middle = places[0];
    double least = Double.MAX_VALUE;
    for (int place : places) {
      double distance =
          Numbers.length(grid.x(place) - x / places.length, grid.z(place) - z / places.length);
      if (distance < least) {
        least = distance;
        middle = place;
      }
    }
    return middle;
  }
}
