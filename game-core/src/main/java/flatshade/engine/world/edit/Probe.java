package flatshade.engine.world.edit;

import flatshade.engine.collision.CollisionSpace;
import flatshade.engine.collision.Hit;
import flatshade.engine.math.Numbers;
import flatshade.engine.world.Direction;
import flatshade.engine.world.Point;
import flatshade.engine.world.World;
import flatshade.engine.world.WorldState;
import org.jspecify.annotations.Nullable;

/** Feels for an area's floors and walls, so that what is put down can rest against them. */
public final class Probe {
  private static final int FAR = 2000 * Point.CELL;

  private final CollisionSpace space;
  private final Hit hit = new Hit();

  Probe(World world, int areaId) {
    WorldState state = new WorldState(world);
    state.enter(areaId);
    space = new CollisionSpace(state.present());
  }

  /** Where a straight line from a point first meets a solid, if it does within its reach. */
  public @Nullable Point towards(Point from, Direction way, int reach) {
    Point step = Boxes.step(way, reach);
    boolean met =
        space.ray(
            Point.inCells(from.x()),
            Point.inCells(from.y()),
            Point.inCells(from.z()),
            Point.inCells(step.x()),
            Point.inCells(step.y()),
            Point.inCells(step.z()),
            hit);
    return met ? from.plus(Boxes.step(way, Numbers.round(reach * hit.fraction))) : null;
  }

  /** The top of the solid that the last line met. */
  int topOfLast() {
    return hit.item().position().y() + hit.item().size().y();
  }

  /** The floor under a point, or up to a step above it; null over the void. */
  public @Nullable Point floor(Point point, int step) {
    return towards(point.plus(new Point(0, step + 1, 0)), Direction.DOWN, FAR);
  }

  /** As {@link #floor}, but a point over the void stays where it is. */
  public Point land(Point point, int step) {
    Point floor = floor(point, step);
    return floor == null ? point : floor;
  }
}
