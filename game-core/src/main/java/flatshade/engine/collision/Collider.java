package flatshade.engine.collision;

import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Solid;
import flatshade.engine.world.Stance;

/** A solid in a collision space. */
final class Collider {
  /** Less than a sweep forgives, so that what {@link #isClearOf} passes over would be missed. */
  private static final double GRAZE = Convex.TOLERANCE / 2;

  final LiveItem item;
  final Convex shape;
  final boolean flat;

  /** Its place in the area's list, which settles ties. */
  final int order;

  /** The last search that found it, so that one lying in many squares is tested once. */
  int lastSearch;

  // The box round it as written, kept here so that most queries need look no further
  private final double west;
  private final double east;
  private final double bottom;
  private final double top;
  private final double south;
  private final double north;

  private Convex turnedShape;
  private Stance turnedTo = Stance.AS_WRITTEN;

  Collider(LiveItem item, Solid solid, int order) {
    this.item = item;
    this.shape = new Convex(solid);
    this.turnedShape = shape;
    this.flat = solid.shape().flat();
    this.order = order;
    west = shape.low(0) + GRAZE;
    east = shape.high(0) - GRAZE;
    bottom = shape.low(1) + GRAZE;
    top = shape.high(1) - GRAZE;
    south = shape.low(2) + GRAZE;
    north = shape.high(2) - GRAZE;
  }

  /** Whether a box is apart from it or only touches it, as it was written. */
  boolean isClearOf(
      double lowX, double lowY, double lowZ, double highX, double highY, double highZ) {
    return lowY >= top
        || lowX >= east
        || highX <= west
        || lowZ >= north
        || highZ <= south
        || highY <= bottom;
  }

  /** The shape as it now stands. A body stays upright, so a turn needs slabs of its own. */
  Convex turnedShape() {
    if (!turnedTo.equals(item.stance())) {
      turnedTo = item.stance();
      turnedShape = new Convex(item.faces(), item.position(), item.size());
    }
    return turnedShape;
  }

  /** Of two met at once, a flat shape wins, so that a door beats its wall; then the earlier. */
  boolean beats(Collider other) {
    return flat == other.flat ? order < other.order : flat;
  }
}
