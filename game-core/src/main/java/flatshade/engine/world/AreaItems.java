package flatshade.engine.world;

import flatshade.engine.state.Cache;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One area's own items in a game in progress. */
final class AreaItems {
  final int areaId;
  final List<LiveItem> inOrder = new ArrayList<>();
  final List<LiveAnimation> animations = new ArrayList<>();

  /** Sorted at the first look-up, which for most areas comes long after the first picture. */
  @Cache private @Nullable List<LiveItem> byId;

  AreaItems(WorldState owner, Area area) {
    areaId = area.id();
    for (Item item : area.items()) {
      inOrder.add(new LiveItem(owner, item, areaId == Area.SHARED));
    }
    for (LiveItem item : inOrder) {
      if (item.item() instanceof Animation animation) {
        animations.add(new LiveAnimation(item, animation, this, owner.ticksPerSecond()));
      }
    }
  }

  @Nullable LiveItem firstWithId(int id) {
    if (byId == null) {
      byId = new ArrayList<>(inOrder);
      byId.sort((one, other) -> one.id() - other.id());
    }
    int low = 0;
    for (int high = byId.size(); low < high; ) {
      int middle = (low + high) >> 1;
      if (byId.get(middle).id() < id) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low < byId.size() && byId.get(low).id() == id ? byId.get(low) : null;
  }
}
