package flatshade.freescape.games.darkside;

import flatshade.engine.script.Instruction;
import flatshade.engine.script.Opcode;
import flatshade.engine.world.Area;
import flatshade.engine.world.Item;
import flatshade.engine.world.Point;
import flatshade.engine.world.Row;
import flatshade.freescape.core.AreaSize;
import flatshade.freescape.core.Player;

/**
 * Sectors meet a pole on all sides, so the edge that one is left by need not face the edge that the
 * next is entered by. The turn is worked out from which edges lead to each other.
 */
final class Pole {
  static final String ROW = "pole";

  private static final double WIDTH = AreaSize.WIDTH;
  private static final double INSET = 1.5;
  private static final int NONE = -1;

  private Pole() {}

  /** Places a player who has crossed an edge. False, with nothing done, if neither is a pole. */
  static boolean cross(Player player, Area from, Area to) {
    boolean polar = Row.first(from.rows(), ROW) != null || Row.first(to.rows(), ROW) != null;
    int exit = edgeTo(from, to.id());
    int entry = edgeTo(to, from.id());
    if (!polar || exit == NONE || entry == NONE) {
      return false;
    }
    double along = exit % 180 == 0 ? player.x() : player.z();
    double across = entry < 180 ? WIDTH - INSET : INSET;
    player.moveTo(entry % 180 == 0 ? along : across, player.y(), entry % 180 == 0 ? across : along);
    player.face(player.yaw() + entry + 180 - exit, player.pitch(), player.roll());
    return true;
  }

  /** The heading of the edge that leads to another area. */
  private static int edgeTo(Area area, int areaId) {
    for (Item item : area.items()) {
      for (Instruction step : item.script().instructions()) {
        if (step.opcode() == Opcode.GOTO && step.first() == areaId && isEdge(item)) {
          int axis = item.size().x() < item.size().z() ? 0 : 2;
          boolean far = Point.inCells(item.position().on(axis)) > WIDTH / 2;
          return (axis == 0 ? 90 : 0) + (far ? 0 : 180);
        }
      }
    }
    return NONE;
  }

  private static boolean isEdge(Item item) {
    return Point.inCells(Math.max(item.size().x(), item.size().z())) > WIDTH / 2;
  }
}
