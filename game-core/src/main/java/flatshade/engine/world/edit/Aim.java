package flatshade.engine.world.edit;

import flatshade.engine.world.Direction;
import flatshade.engine.world.Point;
import flatshade.engine.world.text.syntax.Box;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a tool is being used, and how it is set.
 *
 * @param at the point on the surface under the pointer, on the grid
 * @param to the other end of a drag in that surface's plane; null for a click
 * @param normal the way that the surface faces
 * @param on the object whose surface it is, if this text wrote it
 * @param ahead the way that the author is looking
 */
public record Aim(
    Plot plot,
    Point at,
    @Nullable Point to,
    Direction normal,
    @Nullable Thing on,
    Direction ahead,
    List<Thing> selected,
    Options options) {

  /**
   * What is chosen beside the palette.
   *
   * @param paint null for each tool's own
   * @param team from 1; 0 for the nearest
   * @param symmetric whether every team gets what is added
   * @param solid whether props stop whoever walks into them
   * @param destination the id of the area that a door leads to; -1 for a new one
   */
  public record Options(
      int grid,
      @Nullable Swatch paint,
      int team,
      boolean symmetric,
      boolean solid,
      int destination) {}

  public boolean onWall() {
    return normal.axis() != 1;
  }

  /** The ground there, or at the foot of the wall that is pointed at. */
  public Point ground() {
    return plot.probe().land(onWall() ? at.plus(Boxes.step(normal, Point.CELL)) : at, 0);
  }

  /** A box of some size that stands on the ground there. */
  public Box standing(Point size) {
    return Boxes.snap(Boxes.standing(ground(), size), Math.min(options.grid(), plot.kit().grid()));
  }

  /**
   * The box that was dragged out of the surface, as thick as {@code size} is high; or one of that
   * size.
   */
  public Box drawn(Point size) {
    Point out = Boxes.step(normal, size.y());
    if (to == null) {
      Point half = size.half().with(normal.axis(), 0);
      Point low = at.minus(half);
      for (int axis = 0; axis < 3; axis++) {
        low =
            axis == normal.axis() ? low : low.with(axis, Boxes.snap(low.on(axis), options.grid()));
      }
      return Box.around(List.of(low, low.plus(size.with(normal.axis(), 0)).plus(out)));
    }
    Point end = to;
    for (int axis = 0; axis < 3; axis++) {
      boolean flat = axis != normal.axis() && end.on(axis) == at.on(axis);
      end = flat ? end.with(axis, end.on(axis) + options.grid()) : end;
    }
    return Box.around(List.of(at, end.plus(out)));
  }

  public Swatch paintOr(Swatch usual) {
    return options.paint() != null ? options.paint() : usual;
  }

  /** Where something that fills a box should be written. */
  public Site site(Box box) {
    return plot.kit().site(this, box);
  }
}
