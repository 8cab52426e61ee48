package flatshade.freescape.core;

import flatshade.engine.script.Instruction;
import flatshade.engine.script.Opcode;
import flatshade.engine.script.Trigger;
import flatshade.engine.world.Direction;
import flatshade.engine.world.Item;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Point;
import flatshade.engine.world.Solid;
import flatshade.engine.world.WorldState;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The objects in one area whose scripts take the player somewhere. */
public final class Doorways {
  /** A door that a variable sends to this many places belongs to an area that serves as many. */
  private static final int MANY_PLACES = 3;

  /** A box counts as a door if it is this many times as wide as it is thick. */
  private static final int THIN = 4;

  private final List<LiveItem> doors = new ArrayList<>();
  private int variable = -1;

  Doorways(List<LiveItem> items) {
    for (LiveItem item : items) {
      int places = 0;
      int tested = -1;
      for (Instruction step : item.script().instructions()) {
        places += step.opcode() == Opcode.GOTO ? 1 : 0;
        tested = tested < 0 && step.opcode() == Opcode.IFVAREQ ? step.first() : tested;
      }
      if (places > 0 && item.item() instanceof Solid) {
        doors.add(item);
        boolean decides = places >= MANY_PLACES && tests(item.item(), tested) >= MANY_PLACES;
        variable = variable < 0 && decides ? tested : variable;
      }
    }
  }

  private static int tests(Item door, int variable) {
    int tests = 0;
    for (Instruction step : door.script().instructions()) {
      tests += step.opcode() == Opcode.IFVAREQ && step.first() == variable ? 1 : 0;
    }
    return tests;
  }

  /** Whether walking into an object can take the player somewhere. */
  public static boolean isWalkedThrough(Item item) {
    for (Instruction step : item.script().instructions()) {
      if (step.opcode() == Opcode.GOTO && step.trigger() == Trigger.TOUCH) {
        return item instanceof Solid;
      }
    }
    return false;
  }

  List<LiveItem> all() {
    return doors;
  }

  /**
   * Games short of memory use one area as many passages, and keep in a variable which it now is.
   * This is that variable's value, or 0 in an area that is only itself.
   */
  int variant(WorldState state) {
    return variable < 0 ? 0 : state.variable(variable);
  }

  /** The door to an area that is nearest to a point, if there is one. */
  @Nullable LiveItem nearest(int areaId, double x, double y, double z) {
    LiveItem nearest = null;
    double least = Double.MAX_VALUE;
    for (LiveItem door : doors) {
      double distance = door.distanceFrom(x, y, z);
      if (distance < least && leadsTo(door.item(), areaId)) {
        least = distance;
        nearest = door;
      }
    }
    return nearest;
  }

  private static boolean leadsTo(Item door, int areaId) {
    for (Instruction step : door.script().instructions()) {
      if (step.opcode() == Opcode.GOTO && step.first() == areaId) {
        return true;
      }
    }
    return false;
  }

  /** The way that someone goes who passes through a door from a point; null for a teleporter. */
  static @Nullable Direction way(LiveItem door, double x, double y, double z) {
    Point size = door.size();
    int axis = size.x() <= size.z() ? 0 : 2;
    if (size.y() == 0 && size.on(axis) > 0) {
      return door.gap(1, y) > 0 ? Direction.UP : Direction.DOWN;
    }
    if (THIN * size.on(axis) > size.on(2 - axis)) {
      return null;
    }
    double gap = door.gap(axis, axis == 0 ? x : z);
    return Direction.of(axis, gap == 0 ? door.position().on(axis) > 63 * Point.CELL : gap > 0);
  }
}
