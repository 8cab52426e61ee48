package flatshade.engine.collision;

import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Solid;
import flatshade.engine.world.Stance;

/** A solid in a collision space. */
final class Collider {
  final LiveItem item;
  final Convex shape;
  final boolean flat;

  /** Its place in the area's list, which settles ties. */
  final int order;

  /** The last search that found it, so that one lying in many squares is tested once. */
  int lastSearch;

  private Convex turnedShape;
  private Stance turnedTo = Stance.AS_WRITTEN;

  Collider(LiveItem item, Solid solid, int order) {
    this.item = item;
    this.shape = new Convex(solid);
    this.turnedShape = shape;
    this.flat = solid.shape().flat();
    this.order = order;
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
