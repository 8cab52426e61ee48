package flatshade.web.editor.view.hand;

import flatshade.engine.world.Direction;
import flatshade.engine.world.Point;
import flatshade.engine.world.edit.Boxes;
import flatshade.engine.world.edit.Reshaping;
import flatshade.engine.world.edit.Thing;
import java.util.List;
import java.util.function.Function;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Moves or resizes by whole steps of the grid. Only a preview changes until it is let go. */
final class ReshapeDrag implements Drag {
  private final Workbench bench;
  private final Function<Ray, @Nullable Point> measure;
  private final Function<Point, Reshaping> reshape;
  private Point step = Point.ZERO;

  private ReshapeDrag(
      Workbench bench, Function<Ray, @Nullable Point> measure, Function<Point, Reshaping> reshape) {
    this.bench = bench;
    this.measure = measure;
    this.reshape = reshape;
  }

  /** Moves things level, by the point that was taken hold of. What hangs on a wall keeps to it. */
  static Drag slide(Workbench bench, Actions actions, List<Thing> things, Vector3dc held) {
    Point size = Boxes.around(things).size();
    int wall =
        size.y() == 0 || (size.x() == 0) == (size.z() == 0) || bench.orbit.isOverhead()
            ? 1
            : size.x() == 0 ? 0 : 2;
    return new ReshapeDrag(
        bench,
        ray -> {
          Vector3d now = ray.cross(held, wall);
          return now == null
              ? null
              : Cells.snap(now.sub(held).setComponent(1, 0), bench.settings.grid);
        },
        step -> actions.moving(things, step));
  }

  static Drag lift(Workbench bench, List<Thing> things, Vector3dc held, Ray first) {
    return new ReshapeDrag(
        bench, along(bench, held, 1, first), step -> Reshaping.move(bench.plot(), things, step));
  }

  static Drag resize(Workbench bench, Thing thing, Direction side, Vector3dc held, Ray first) {
    return new ReshapeDrag(
        bench,
        along(bench, held, side.axis(), first),
        step ->
            Reshaping.resize(
                bench.plot(),
                thing,
                side,
                side.sign() * step.on(side.axis()),
                bench.settings.grid));
  }

  private static Function<Ray, @Nullable Point> along(
      Workbench bench, Vector3dc held, int axis, Ray first) {
    return ray -> {
      double cells = ray.along(held, axis) - first.along(held, axis);
      return Double.isNaN(cells)
          ? null
          : Point.ZERO.with(axis, Cells.snap(cells, bench.settings.grid));
    };
  }

  @Override
  public void move(double x, double y) {
    Point now = measure.apply(bench.orbit.ray(x, y));
    if (now != null && !now.equals(step)) {
      step = now;
      bench.preview(reshape.apply(step));
    }
  }

  @Override
  public void finish() {
    if (!step.equals(Point.ZERO)) {
      bench.perform(() -> reshape.apply(step).write());
    }
  }
}
