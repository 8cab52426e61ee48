package flatshade.freescape.map;

import flatshade.engine.world.Area;
import flatshade.engine.world.Direction;
import flatshade.engine.world.Point;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One square of the map: an area, or one storey of a tall one. Columns run east and rows south. */
public final class Place {
  /**
   * A way to another square.
   *
   * @param way the side that it leaves by, if it has one
   * @param tag 0 if the squares touch and a line joins them; otherwise a number that both ends show
   */
  public record Exit(Place to, @Nullable Direction way, int tag) {}

  final Area area;
  final int variant;
  final int storey;
  final List<Exit> exits = new ArrayList<>();
  final List<Area> interiors = new ArrayList<>();
  final List<Point> untried = new ArrayList<>();
  final List<Place> otherStoreys = new ArrayList<>();
  int column;
  int row;
  int floor;
  boolean placed;

  Place(Area area, int variant, int storey) {
    this.area = area;
    this.variant = variant;
    this.storey = storey;
  }

  public Area area() {
    return area;
  }

  public int column() {
    return column;
  }

  public int row() {
    return row;
  }

  /** Counted upwards from the one that the game starts on. */
  public int floor() {
    return floor;
  }

  public List<Exit> exits() {
    return exits;
  }

  /** The areas that were entered from here, and have no square of their own. */
  public List<Area> interiors() {
    return interiors;
  }

  /** The middles of the doors that have been seen here, and not yet taken. */
  public List<Point> untried() {
    return untried;
  }

  /** Whether the same area is on the map higher up, for 1, or lower down, for -1. */
  public boolean continues(int upwards) {
    for (Place other : otherStoreys) {
      if ((other.storey - storey) * upwards > 0) {
        return true;
      }
    }
    return false;
  }

  boolean leadsTo(Place other) {
    for (Exit exit : exits) {
      if (exit.to.equals(other)) {
        return true;
      }
    }
    return false;
  }
}
