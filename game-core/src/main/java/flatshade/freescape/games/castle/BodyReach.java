package flatshade.freescape.games.castle;

import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Point;
import flatshade.engine.world.Solid;
import flatshade.engine.world.WorldState;
import flatshade.freescape.core.Player;

/** How the player's body and hands lie among the boxes of objects, whatever the style. */
final class BodyReach {
  /** In world units. Like {@link #LARGEST_HANDLED}, it is before the area's scale. */
  private static final int ARM = 300;

  private static final int LARGEST_HANDLED = 5 * Point.CELL;

  /** Anything nearer to the player's middle than this is in their body. */
  private static final int GIRTH = 9;

  private final WorldState state;
  private final Player player;

  BodyReach(WorldState state, Player player) {
    this.state = state;
    this.player = player;
  }

  /** Walls and floors are not things to use. */
  boolean smallEnough(LiveItem item) {
    Point size = item.size();
    return Math.max(size.x(), Math.max(size.y(), size.z()))
        <= LARGEST_HANDLED * state.area().scale();
  }

  /** Measured from the eye to the middle of its box, along the axes. */
  boolean nearEnough(LiveItem item) {
    Point low = item.position();
    Point size = item.size();
    return Math.abs(low.x() + size.x() / 2.0 - player.x() * Point.CELL)
            + Math.abs(low.y() + size.y() / 2.0 - player.y() * Point.CELL)
            + Math.abs(low.z() + size.z() / 2.0 - player.z() * Point.CELL)
        < ARM * state.area().scale();
  }

  /** Whether an object takes up any of the player's room, or would if it were shown. */
  boolean encloses(LiveItem item) {
    return meets(item, player.feet() + 0.5, player.y());
  }

  /** Whether a player who is crawling could stand. */
  boolean roomToStand() {
    for (LiveItem item : state.present()) {
      if (item.visible()
          && item.position().y() > player.y() * Point.CELL
          && meets(item, player.y(), player.y() + state.area().scale())) {
        return false;
      }
    }
    return true;
  }

  /** The heights are in cells. */
  private boolean meets(LiveItem item, double bottom, double top) {
    return item.item() instanceof Solid
        && item.position().y() < top * Point.CELL
        && item.position().y() + item.size().y() > bottom * Point.CELL
        && beside(item, 0, player.x())
        && beside(item, 2, player.z());
  }

  private static boolean beside(LiveItem item, int axis, double cells) {
    double along = cells * Point.CELL - item.position().on(axis);
    return along > -GIRTH && along < item.size().on(axis) + GIRTH;
  }
}
