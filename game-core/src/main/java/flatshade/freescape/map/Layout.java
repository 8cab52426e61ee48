package flatshade.freescape.map;

import flatshade.engine.world.Direction;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Gives each place a square. Worlds wrap round and rooms overlap, so not every door can be drawn as
 * it lies: those that can are settled first, and the rest take the nearest square left.
 */
final class Layout {
  /**
   * A way between two places.
   *
   * @param floors how many it goes up
   */
  record Link(Place from, @Nullable Direction way, int floors, Place to) {}

  /** How far a place may be put from where its link says, in each round. */
  private enum Leeway {
    NONE,
    FOR_DOORS,
    FOR_ANY
  }

  private final Map<String, Place> squares = new LinkedHashMap<>();
  private int tags;

  void arrange(List<Place> places, List<Link> links) {
    for (Place place : places) {
      if (!place.placed) {
        putNear(place, 0, 0, 0, null);
        while (extend(links, Leeway.NONE)
            || extend(links, Leeway.FOR_DOORS)
            || extend(links, Leeway.FOR_ANY)) {
          // Each round places something, and goes back to the surest links.
        }
      }
    }
    // Doors come before teleporters here too, since two squares are joined only once.
    for (int round = 0; round < 2; round++) {
      for (Link link : links) {
        if ((link.way == null) == (round == 1)) {
          join(link);
        }
      }
    }
  }

  private boolean extend(List<Link> links, Leeway leeway) {
    boolean any = false;
    for (Link link : links) {
      if (link.from.placed == link.to.placed || (link.way == null && leeway != Leeway.FOR_ANY)) {
        continue;
      }
      boolean forwards = link.from.placed;
      Place known = forwards ? link.from : link.to;
      Place next = forwards ? link.to : link.from;
      Direction way = forwards || link.way == null ? link.way : link.way.opposite();
      int floor = known.floor + (forwards ? link.floors : -link.floors);
      if (leeway != Leeway.NONE) {
        putNear(next, known.column, known.row, floor, way);
        return true;
      }
      any |= put(next, known.column + east(way), known.row + south(way), floor);
    }
    return any;
  }

  private static int east(@Nullable Direction way) {
    return way != null && way.axis() == 0 ? way.sign() : 0;
  }

  private static int south(@Nullable Direction way) {
    return way != null && way.axis() == 2 ? -way.sign() : 0;
  }

  /** Takes a free square in the nearest ring that has one, as far towards a way as it can. */
  private void putNear(Place place, int column, int row, int floor, @Nullable Direction way) {
    for (int ring = 0; !place.placed; ring++) {
      int best = Integer.MIN_VALUE;
      int[] chosen = null;
      for (int down = ring; down >= -ring; down--) {
        for (int across = ring; across >= -ring; across -= Math.abs(down) == ring ? 1 : 2 * ring) {
          int merit =
              4 * (across * east(way) + down * south(way)) - Math.abs(across) - Math.abs(down);
          if (merit > best && at(column + across, row + down, floor) == null) {
            best = merit;
            chosen = new int[] {column + across, row + down};
          }
        }
      }
      if (chosen != null) {
        put(place, chosen[0], chosen[1], floor);
      }
    }
  }

  private boolean put(Place place, int column, int row, int floor) {
    if (at(column, row, floor) != null) {
      return false;
    }
    squares.put(column + " " + row + " " + floor, place);
    place.column = column;
    place.row = row;
    place.floor = floor;
    place.placed = true;
    return true;
  }

  private @Nullable Place at(int column, int row, int floor) {
    return squares.get(column + " " + row + " " + floor);
  }

  private void join(Link link) {
    Place from = link.from;
    Place to = link.to;
    if (from.leadsTo(to) || from.otherStoreys.contains(to)) {
      return;
    }
    int tag = canDrawLine(from, to) ? 0 : ++tags;
    from.exits.add(new Place.Exit(to, link.way, tag));
    to.exits.add(new Place.Exit(from, link.way == null ? null : link.way.opposite(), tag));
  }

  /** Squares that touch at a corner can be joined too, unless another line crosses there. */
  private boolean canDrawLine(Place from, Place to) {
    int across = Math.abs(from.column - to.column);
    int down = Math.abs(from.row - to.row);
    if (from.floor != to.floor || across > 1 || down > 1) {
      return false;
    }
    Place one = at(from.column, to.row, from.floor);
    Place other = at(to.column, from.row, from.floor);
    return across + down == 1 || one == null || other == null || !one.leadsTo(other);
  }
}
