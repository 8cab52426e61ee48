package flatshade.freescape.map;

import flatshade.engine.world.Area;
import flatshade.engine.world.Direction;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Point;
import flatshade.engine.world.Row;
import flatshade.engine.world.World;
import flatshade.freescape.core.Crossing;
import flatshade.freescape.core.Crossing.Side;
import flatshade.freescape.core.Journal;
import flatshade.freescape.core.Simulation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The places that the player has been to, and the ways between them that they have taken. In a
 * world of sectors only those have squares, on one floor, and each lists its interiors.
 */
public final class Atlas {
  private final Simulation simulation;
  private final World world;
  private final boolean hasSectors;
  private final List<Place> places = new ArrayList<>();
  private final List<Layout.Link> links = new ArrayList<>();
  private final Map<Integer, Place> hosts = new LinkedHashMap<>();
  private final Map<Integer, Storeys> storeys = new LinkedHashMap<>();
  private final @Nullable Place here;

  public Atlas(Simulation simulation) {
    this.simulation = simulation;
    world = simulation.world();
    boolean anyGas = false;
    for (Area area : world.areas()) {
      anyGas |= isSector(area);
    }
    hasSectors = anyGas;
    Journal journal = simulation.journal();
    for (Crossing crossing : journal.crossings()) {
      add(crossing);
    }
    here = place(journal.here(), null);
    for (Area area : world.areas()) {
      if (simulation.travel().visited(area.id()) && !isOnMap(area)) {
        place(new Side(area.id(), 0, 0, -1), null);
      }
    }
    for (Side door : journal.doorsSeen()) {
      addIfUntried(door, journal.crossings());
    }
    new Layout().arrange(places, links);
  }

  /** In the order in which they were reached. */
  public List<Place> places() {
    return places;
  }

  /** The player's square; in an interior, that of its sector. */
  public @Nullable Place here() {
    return here;
  }

  /** The floors that have any places, from the lowest. */
  public List<Integer> floors() {
    List<Integer> floors = new ArrayList<>();
    for (Place place : places) {
      if (!floors.contains(place.floor)) {
        floors.add(place.floor);
      }
    }
    floors.sort((one, other) -> one - other);
    return floors;
  }

  private static boolean isSector(Area area) {
    return Row.first(area.rows(), "gas") != null;
  }

  private boolean isOnMap(Area area) {
    for (Place place : places) {
      if (place.area.id() == area.id()) {
        return true;
      }
    }
    return hosts.containsKey(area.id());
  }

  private void add(Crossing crossing) {
    Place from = place(crossing.from(), null);
    Place to = place(crossing.to(), from);
    if (from == null || to == null || from.equals(to)) {
      return;
    }
    Direction way = crossing.way();
    boolean upOrDown = way != null && way.axis() == 1;
    boolean direct =
        from.area.id() == crossing.from().area() && to.area.id() == crossing.to().area();
    if (hasSectors && (upOrDown || !direct)) {
      links.add(new Layout.Link(from, null, 0, to));
    } else {
      links.add(new Layout.Link(from, way, way != null && upOrDown ? way.sign() : 0, to));
    }
  }

  /** Null for an area that the world no longer has. */
  private @Nullable Place place(Side side, @Nullable Place enteredFrom) {
    Area area = world.area(side.area());
    if (area == null || area.id() == Area.SHARED) {
      return null;
    }
    if (hasSectors && !isSector(area) && enteredFrom != null && !isOnMap(area)) {
      hosts.put(area.id(), enteredFrom);
      enteredFrom.interiors.add(area);
    }
    Place known = find(side);
    if (known != null) {
      return known;
    }
    Place made = new Place(area, hasSectors ? 0 : side.variant(), storey(area, side.height()));
    for (Place other : places) {
      if (other.area.id() == area.id() && other.variant == made.variant) {
        int floors = made.storey - other.storey;
        links.add(new Layout.Link(other, Direction.of(1, floors > 0), floors, made));
        other.otherStoreys.add(made);
        made.otherStoreys.add(other);
      }
    }
    places.add(made);
    return made;
  }

  private @Nullable Place find(Side side) {
    for (Place place : places) {
      if (place.area.id() == side.area()
          && (hasSectors || place.variant == side.variant())
          && place.storey == storey(place.area, side.height())) {
        return place;
      }
    }
    return hosts.get(side.area());
  }

  private int storey(Area area, int height) {
    return hasSectors ? 0 : storeys.computeIfAbsent(area.id(), id -> new Storeys(area)).at(height);
  }

  private void addIfUntried(Side door, List<Crossing> crossings) {
    for (Crossing crossing : crossings) {
      if (crossing.from().isSameDoor(door) || crossing.to().isSameDoor(door)) {
        return;
      }
    }
    LiveItem item = simulation.state().find(door.area(), door.door());
    item = item != null ? item : simulation.state().find(Area.SHARED, door.door());
    Place place = find(door);
    if (item != null && place != null && place.area.id() == door.area()) {
      Point size = item.size();
      place.untried.add(item.position().plus(new Point(size.x() / 2, 0, size.z() / 2)));
    }
  }
}
