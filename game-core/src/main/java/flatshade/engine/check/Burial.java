package flatshade.engine.check;

import flatshade.engine.collision.Body;
import flatshade.engine.collision.CollisionSpace;
import flatshade.engine.world.Area;
import flatshade.engine.world.Direction;
import flatshade.engine.world.Item;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Point;
import flatshade.engine.world.Solid;
import org.jspecify.annotations.Nullable;

/** Finds the objects of one area that lie wholly inside others, where nothing can get at them. */
public final class Burial {
  /** How far outside a face the air is looked for, in cells. */
  private static final double SKIN = 0.03;

  private static final int MOST_SAMPLES_ALONG = 24;

  private final Area area;
  private final Changes changes;
  private final CollisionSpace cover;
  private final Body probe = new Body(0, 0);

  /** Only what is drawn, and can never go, is cover. */
  public Burial(Area area, Changes changes) {
    this.area = area;
    this.changes = changes;
    cover =
        Staging.space(
            area,
            item ->
                item instanceof Solid solid
                    && !solid.shape().flat()
                    && solid.isDrawn()
                    && changes.isPermanent(area, item));
  }

  public double effort() {
    return cover.effort();
  }

  /** One of the solids that an object is inside; null if any part of it is in the open. */
  public @Nullable Item coverOf(Item item) {
    if (!(item instanceof Solid) || changes.canMove(area, item)) {
      return null;
    }
    Item found = null;
    for (Direction side : Direction.ALL) {
      int axis = side.axis();
      int across = (axis + 1) % 3;
      int along = (axis + 2) % 3;
      double[] at = new double[3];
      at[axis] =
          Point.inCells(item.position().on(axis) + (side.sign() > 0 ? item.size().on(axis) : 0))
              + side.sign() * SKIN;
      for (int u = 0; u < samples(item, across); u++) {
        for (int v = 0; v < samples(item, along); v++) {
          at[across] = sample(item, across, u);
          at[along] = sample(item, along, v);
          LiveItem around = cover.overlap(probe.moveTo(at[0], at[1], at[2]));
          if (around == null) {
            return null;
          }
          found = found == null ? around.item() : found;
        }
      }
    }
    return found;
  }

  /** None for the edge of a flat shape, which is no face. */
  private static int samples(Item item, int axis) {
    return Math.min(MOST_SAMPLES_ALONG, (item.size().on(axis) + Point.CELL - 1) / Point.CELL);
  }

  private static double sample(Item item, int axis, int index) {
    return Point.inCells(item.position().on(axis))
        + Point.inCells(item.size().on(axis)) * (index + 0.5) / samples(item, axis);
  }
}
