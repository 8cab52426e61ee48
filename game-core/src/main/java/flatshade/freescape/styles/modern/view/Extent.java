package flatshade.freescape.styles.modern.view;

import flatshade.engine.world.Item;

/** An upright box, in cells. */
record Extent(Vec low, Vec high) {
  static Extent of(Item item) {
    return new Extent(Vec.of(item.position()), Vec.of(item.position().plus(item.size())));
  }

  Extent with(Extent other) {
    Vec a = other.low;
    Vec b = other.high;
    return new Extent(
        new Vec(Math.min(low.x(), a.x()), Math.min(low.y(), a.y()), Math.min(low.z(), a.z())),
        new Vec(Math.max(high.x(), b.x()), Math.max(high.y(), b.y()), Math.max(high.z(), b.z())));
  }

  Vec size() {
    return high.minus(low);
  }

  Vec middle() {
    return low.plus(size(), 0.5);
  }

  double footprint() {
    return (high.x() - low.x()) * (high.z() - low.z());
  }

  boolean holds(Vec point) {
    return meets(point, point, 0);
  }

  /** Whether it comes within a margin of the box between two corners. */
  boolean meets(Vec from, Vec to, double margin) {
    return from.x() <= high.x() + margin
        && to.x() >= low.x() - margin
        && from.y() <= high.y() + margin
        && to.y() >= low.y() - margin
        && from.z() <= high.z() + margin
        && to.z() >= low.z() - margin;
  }
}
