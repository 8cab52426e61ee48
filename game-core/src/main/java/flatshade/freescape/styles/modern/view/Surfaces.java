package flatshade.freescape.styles.modern.view;

import flatshade.engine.world.Face;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Point;
import flatshade.engine.world.Solid;
import java.util.ArrayList;
import java.util.List;

/**
 * What lighting knows of an area. It is worked out from painted faces alone, so that nothing
 * invisible can betray itself by a shadow.
 */
final class Surfaces {
  /** A floor or a roof covers at least this share of the area. */
  private static final double SPANNING = 0.45;

  /** The painted faces of each present item, in the items' order. */
  final List<List<Patch>> faces = new ArrayList<>();

  final List<LiveItem> items;
  final List<Extent> boxes = new ArrayList<>();

  /** Round all that is painted and shown. */
  final Extent whole;

  Surfaces(List<LiveItem> items, List<Patch> patches) {
    this.items = items;
    for (LiveItem item : items) {
      faces.add(new ArrayList<>());
      boxes.add(Extent.of(item.item()));
    }
    Extent all = null;
    for (Patch patch : patches) {
      if (!patch.isLine()) {
        faces.get(patch.item).add(patch);
        if (items.get(patch.item).visible()) {
          all = all == null ? boxes.get(patch.item) : all.with(boxes.get(patch.item));
        }
      }
    }
    whole = all == null ? new Extent(new Vec(0, 0, 0), new Vec(1, 1, 1)) : all;
  }

  /** Whether there is a ceiling over much of the area. */
  boolean roofed() {
    for (int i = 0; i < items.size(); i++) {
      boolean overhead = boxes.get(i).low().y() > whole.middle().y();
      if (overhead && bulky(i) && spans(i) && items.get(i).visible()) {
        return true;
      }
    }
    return false;
  }

  /** Floors and roofs cast none. Nor does a flat shape that can be seen from one side only. */
  boolean castsShadow(int index) {
    if (!(items.get(index).item() instanceof Solid solid) || spans(index)) {
      return false;
    }
    if (bulky(index)) {
      return true;
    }
    for (Face face : solid.faces()) {
      if (face.material() == 0) {
        return false;
      }
    }
    return !faces.get(index).isEmpty();
  }

  /** Whether an item is painted and has an inside. */
  boolean bulky(int index) {
    Point size = items.get(index).item().size();
    List<Patch> own = faces.get(index);
    return !own.isEmpty() && !own.get(0).flat && size.x() > 0 && size.y() > 0 && size.z() > 0;
  }

  private boolean spans(int index) {
    Extent box = boxes.get(index);
    Vec size = box.size();
    return !faces.get(index).isEmpty()
        && box.footprint() >= SPANNING * whole.footprint()
        && size.y() < Math.max(size.x(), size.z()) / 4;
  }
}
