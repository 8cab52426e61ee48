package flatshade.web.editor.view.hand;

import flatshade.engine.world.Point;
import flatshade.engine.world.Solid;
import flatshade.engine.world.edit.Boxes;
import flatshade.engine.world.edit.Plot;
import flatshade.engine.world.text.syntax.Box;
import java.util.LinkedHashSet;
import java.util.Set;
import org.joml.Vector3dc;

/** Takes off a room's ceiling and its nearer walls, as a doll's house has them off. */
final class Cutaway {
  /** A wall or a ceiling is at least this share of its area across. */
  private static final double SPAN = 0.6;

  /** And it lies within this share of the area's rim. */
  private static final double RIM = 0.15;

  private static final int LOWEST_WALL = 4 * Point.CELL;

  private Cutaway() {}

  /** The items that should be left out for an eye at some point. */
  static Set<Integer> from(Vector3dc eye, Plot plot) {
    Set<Integer> cut = new LinkedHashSet<>();
    Box room = plot.bounds();
    Point seenFrom = Cells.snap(eye, 1);
    for (int i = 0; i < plot.area().items().size(); i++) {
      if (plot.items().get(i) instanceof Solid solid && solid.visible()) {
        Box box = Boxes.of(solid);
        if (isCeiling(box, room, seenFrom)
            || isNearWall(box, room, seenFrom, 0)
            || isNearWall(box, room, seenFrom, 2)) {
          cut.add(i);
        }
      }
    }
    return cut;
  }

  private static boolean spans(Box box, Box room, int axis) {
    return box.size().on(axis) >= SPAN * room.size().on(axis);
  }

  private static boolean isCeiling(Box box, Box room, Point eye) {
    return spans(box, room, 0)
        && spans(box, room, 2)
        && eye.y() > box.low().y()
        && box.low().y() - room.low().y() >= Math.max(LOWEST_WALL, room.size().y() / 2);
  }

  private static boolean isNearWall(Box box, Box room, Point eye, int axis) {
    double rim = RIM * room.size().on(axis);
    boolean low =
        box.high().on(axis) <= room.low().on(axis) + rim && eye.on(axis) < box.low().on(axis);
    boolean high =
        box.low().on(axis) >= room.high().on(axis) - rim && eye.on(axis) > box.high().on(axis);
    return (low || high) && spans(box, room, 2 - axis) && box.size().y() >= LOWEST_WALL;
  }
}
