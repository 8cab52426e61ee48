package flatshade.engine.check;

import flatshade.engine.collision.Body;
import flatshade.engine.collision.CollisionSpace;
import flatshade.engine.world.Area;
import flatshade.engine.world.Entrance;
import flatshade.engine.world.Face;
import flatshade.engine.world.Item;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Point;
import flatshade.engine.world.Shape;
import flatshade.engine.world.Solid;
import flatshade.engine.world.World;
import flatshade.engine.world.WorldState;
import java.util.List;
import java.util.function.Predicate;

/** Looks for entrances that are walled in, and for flat shapes that are not flat. */
public final class ShapeChecks {
  /** How far off its polygon's plane a corner may be, in world units. */
  private static final double FLATNESS = Point.CELL / 2.0;

  private static final double BODY_RADIUS = 0.1;

  private ShapeChecks() {}

  /**
   * Warns of entrances where a body would be inside a solid that never goes.
   *
   * @param height of the body, in cells before each area's scale
   */
  public static void findBlockedEntrances(World world, double height, Findings findings) {
    Changes changes = new Changes(world);
    WorldState state = new WorldState(world);
    for (Area area : world.areas()) {
      Predicate<Item> blocks =
          item ->
              item instanceof Solid solid
                  && !solid.shape().flat()
                  && changes.isPermanent(area, item);
      CollisionSpace space = new CollisionSpace(Staging.arrange(state, area, blocks));
      // From the middle of the feet's cell to the middle of the head's.
      Body body = new Body(BODY_RADIUS, Math.max(BODY_RADIUS, height * area.scale() - 1));
      for (Item item : area.items()) {
        Point middle =
            item.position().plus(new Point(Point.CELL / 2, Point.CELL / 2, Point.CELL / 2));
        body.moveTo(
            Point.inCells(middle.x()), Point.inCells(middle.y()), Point.inCells(middle.z()));
        LiveItem solid =
            item instanceof Entrance && area.id() != Area.SHARED ? space.overlap(body) : null;
        if (solid != null) {
          findings.warnThat(area, item, "is inside " + Findings.describe(solid.item()));
        }
      }
    }
  }

  public static void findBentShapes(World world, Findings findings) {
    for (Area area : world.areas()) {
      for (Item item : area.items()) {
        String fault = item instanceof Solid solid ? fault(solid) : "";
        if (!fault.isEmpty()) {
          findings.warnThat(area, item, fault);
        }
      }
    }
  }

  private static String fault(Solid solid) {
    Point size = solid.size();
    if (solid.shape() instanceof Shape.Rectangle && size.x() > 0 && size.y() > 0 && size.z() > 0) {
      return "is a rectangle, so one of its sizes should be 0";
    }
    return solid.shape() instanceof Shape.Polygon polygon ? fault(polygon.corners()) : "";
  }

  private static String fault(List<Point> corners) {
    double[] normal = new Face(corners, 0, 0).normal();
    int count = corners.size();
    for (int i = 0; i < count && count > 3; i++) {
      Point offset = corners.get(i).minus(corners.get(0));
      if (Math.abs(dot(normal, new double[] {offset.x(), offset.y(), offset.z()})) > FLATNESS) {
        return "has corners that are not in one plane";
      }
      List<Point> bend =
          List.of(corners.get(i), corners.get((i + 1) % count), corners.get((i + 2) % count));
      double[] turn = new Face(bend, 0, 0).normal();
      if (dot(turn, turn) > 0 && dot(normal, turn) <= 0) {
        return "is not convex; make it from two polygons, or put its corners in order";
      }
    }
    return "";
  }

  private static double dot(double[] a, double[] b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
  }
}
