package flatshade.freescape.styles.modern.view;

import flatshade.engine.world.Area;
import flatshade.engine.world.Item;
import flatshade.engine.world.Point;
import flatshade.engine.world.Row;
import flatshade.engine.world.World;
import flatshade.freescape.core.Links;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A world's sectors laid out on a grid by the doors between them. In a world with no sectors, every
 * area that can be reached is on the grid.
 */
public final class Atlas {
  private static final int MIDDLE = 127 * Point.CELL / 2;

  /** A door at least this far from the middle is on an edge, and so shows where its area lies. */
  private static final int EDGE = 48 * Point.CELL;

  /** An area's square. Columns run east and rows south. */
  public record Place(Area area, int column, int row) {}

  /** An area that is not on the grid, and the square that it is entered from. */
  private record Annex(Area area, Place host) {}

  private final World world;
  private final boolean hasSectors;
  private final List<Place> places = new ArrayList<>();
  private final List<Annex> annexes = new ArrayList<>();

  public Atlas(World world) {
    this.world = world;
    boolean anyGas = false;
    for (Area area : world.areas()) {
      anyGas |= Row.first(area.rows(), "gas") != null;
    }
    hasSectors = anyGas;
    addIfNew(world.area(world.startArea()));
    for (Area area : world.areas()) {
      if (hasSectors) {
        addIfNew(area);
      }
    }
  }

  public List<Place> places() {
    return places;
  }

  /** An area's square, or for an interior the square that leads to it. */
  public @Nullable Place placeOf(int areaId) {
    for (Place place : places) {
      if (place.area.id() == areaId) {
        return place;
      }
    }
    for (Annex annex : annexes) {
      if (annex.area.id() == areaId) {
        return annex.host;
      }
    }
    return null;
  }

  /** Whether a door in one square leads to the other. */
  public boolean leads(Place from, Place to) {
    for (Links.Link link : Links.from(world, from.area)) {
      if (link.to().id() == to.area.id()) {
        return true;
      }
    }
    return false;
  }

  private boolean belongsOnGrid(Area area) {
    return !hasSectors || Row.first(area.rows(), "gas") != null;
  }

  private void addIfNew(@Nullable Area area) {
    if (area == null || !belongsOnGrid(area) || placeOf(area.id()) != null) {
      return;
    }
    int next = places.size();
    put(area, 0, 0);
    // Edges are followed first, since they tell the truth about where an area lies.
    for (int edges = next; next < places.size(); next++) {
      for (; edges < places.size(); edges++) {
        follow(places.get(edges).area, places.get(edges), true);
      }
      follow(places.get(next).area, places.get(next), false);
    }
  }

  private void follow(Area area, Place from, boolean edgesOnly) {
    for (Links.Link link : Links.from(world, area)) {
      int east = fromMiddle(link.door(), 0);
      int north = fromMiddle(link.door(), 2);
      boolean onEdge = Math.max(Math.abs(east), Math.abs(north)) >= EDGE;
      if (placeOf(link.to().id()) != null || (edgesOnly && !(onEdge && belongsOnGrid(link.to())))) {
        continue;
      }
      if (!belongsOnGrid(link.to())) {
        annexes.add(new Annex(link.to(), from));
        follow(link.to(), from, false);
      } else if (facesEastOrWest(link.door(), east, north)) {
        put(link.to(), from.column + Integer.signum(east), from.row);
      } else {
        put(link.to(), from.column, from.row - Integer.signum(north));
      }
    }
  }

  /** A door in a corner is as near one edge as the other, so the way that it faces decides. */
  private static boolean facesEastOrWest(Item door, int east, int north) {
    boolean inCorner = Math.min(Math.abs(east), Math.abs(north)) >= EDGE;
    return inCorner ? door.size().x() < door.size().z() : Math.abs(east) > Math.abs(north);
  }

  private static int fromMiddle(Item item, int axis) {
    return item.position().on(axis) + item.size().on(axis) / 2 - MIDDLE;
  }

  /** Takes the square wanted, or the nearest free one. */
  private void put(Area area, int column, int row) {
    for (int distance = 0; ; distance++) {
      for (int down = distance; down >= -distance; down--) {
        for (int side = 1; side >= -1; side -= 2) {
          int across = side * (distance - Math.abs(down));
          if (isFree(column + across, row + down)) {
            places.add(new Place(area, column + across, row + down));
            return;
          }
        }
      }
    }
  }

  private boolean isFree(int column, int row) {
    for (Place place : places) {
      if (place.column == column && place.row == row) {
        return false;
      }
    }
    return true;
  }
}
