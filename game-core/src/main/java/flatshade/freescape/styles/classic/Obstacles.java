package flatshade.freescape.styles.classic;

import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Point;
import flatshade.engine.world.Sensor;
import flatshade.engine.world.Solid;
import flatshade.engine.world.WorldState;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The original's collision, which happens between cells. Every object is its box. */
final class Obstacles {
  /** In cells. */
  @SuppressWarnings("ArrayRecordComponent") // Boxes are never compared.
  record Box(LiveItem item, boolean flat, int[] low, int[] high) {
    /** In world units, as is {@link #to}. */
    int from(int axis) {
      return low[axis] * Point.CELL;
    }

    int to(int axis) {
      return high[axis] * Point.CELL;
    }
  }

  private final WorldState state;
  private final List<Box> boxes = new ArrayList<>();
  private int revision = -1;

  Obstacles(WorldState state) {
    this.state = state;
  }

  /** The area's own, then the shared ones. Do not change the list. */
  List<Box> boxes() {
    refresh();
    return boxes;
  }

  /**
   * What is hit on leaving a cell in a direction (-1, 0 or 1 on each axis). The first flat object
   * wins, which is how a door beats its wall; failing that, the last other one.
   */
  @Nullable LiveItem hit(int x, int y, int z, int[] direction) {
    refresh();
    LiveItem found = null;
    for (int i = 0; i < boxes.size(); i++) {
      Box box = boxes.get(i);
      int onX = meets(box, 0, x, direction[0]);
      int onY = onX < 0 ? -1 : meets(box, 1, y, direction[1]);
      int onZ = onY < 0 ? -1 : meets(box, 2, z, direction[2]);
      if (onZ >= 0 && onX + onY + onZ > 0) {
        if (box.flat) {
          return box.item;
        }
        found = box.item;
      }
    }
    return found;
  }

  /** 1 if the crossing enters the box on this axis, 0 if it is already within, otherwise -1. */
  private static int meets(Box box, int axis, int cell, int direction) {
    if ((direction > 0 && cell + 1 == box.low[axis]) || (direction < 0 && cell == box.high[axis])) {
      return 1;
    }
    return cell >= box.low[axis] && cell < box.high[axis] ? 0 : -1;
  }

  private void refresh() {
    if (revision == state.revision()) {
      return;
    }
    revision = state.revision();
    boxes.clear();
    for (LiveItem item : state.present()) {
      if (item.visible() && (item.item() instanceof Solid || item.item() instanceof Sensor)) {
        boxes.add(box(item));
      }
    }
  }

  /** World text can place things between cells; they fill every cell that they reach into. */
  private static Box box(LiveItem item) {
    int[] low = new int[3];
    int[] high = new int[3];
    for (int axis = 0; axis < 3; axis++) {
      int start = item.position().on(axis);
      int size = item.size().on(axis);
      low[axis] = (size == 0 ? start + Point.CELL / 2 : start) >> FixedPoint.SHIFT;
      high[axis] = size == 0 ? low[axis] : (start + size + Point.CELL - 1) >> FixedPoint.SHIFT;
    }
    return new Box(item, item.flat(), low, high);
  }
}
