package flatshade.web.editor.view.hand;

import flatshade.engine.world.Direction;
import flatshade.engine.world.edit.Boxes;
import flatshade.engine.world.edit.Thing;
import flatshade.engine.world.text.syntax.Box;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * A handle of the selection, at a place on the screen.
 *
 * @param side the face that it moves; null for the one that lifts the whole
 * @param anchor the point in the world that it is drawn for
 */
public record Grip(@Nullable Direction side, Vector3dc anchor, Vector2dc at) {
  /** Handles keep this many pixels from the middle, so that a small thing can still be dragged. */
  private static final double CLEARANCE = 24;

  private static final double LIFT = 28;

  /** An axis that is foreshortened to less than this share cannot be dragged along. */
  private static final double LEAST_SHARE = 0.25;

  /**
   * The handles of what is selected, for a pointer that can tell apart places so many pixels apart.
   */
  static List<Grip> of(Workbench bench, double room) {
    List<Thing> things = bench.selection();
    List<Grip> grips = new ArrayList<>();
    if (things.isEmpty() || !bench.isCurrent()) {
      return grips;
    }
    Box box = bench.extent(things.get(0));
    boolean sized = things.size() == 1 && things.get(0).isResizable();
    for (Direction side : Direction.ALL) {
      Grip grip = on(bench.orbit, box, side, Math.max(CLEARANCE, 1.6 * room));
      if (grip != null && side == Direction.UP) {
        grips.add(
            new Grip(
                null,
                grip.anchor,
                new Vector2d(grip.at).sub(0, sized ? Math.max(LIFT, 2 * room) : LIFT / 2)));
      }
      boolean buried =
          side == Direction.DOWN
              && Boxes.foot(box).equals(bench.plot().probe().floor(Boxes.foot(box), 0));
      if (grip != null && sized && box.size().on(side.axis()) > 0 && !buried) {
        grips.add(grip);
      }
    }
    return grips;
  }

  private static @Nullable Grip on(Orbit orbit, Box box, Direction side, double clearance) {
    Vector3d anchor = Cells.of(Boxes.face(box, side));
    Vector2d middle = orbit.project(Cells.of(Boxes.middle(box)));
    Vector2d at = orbit.project(anchor);
    Vector2d out =
        orbit.project(Cells.axis(side.axis()).mul(side.sign() / orbit.scaleAt(anchor)).add(anchor));
    if (middle == null
        || at == null
        || out == null
        || out.sub(at).length() < LEAST_SHARE
        || (side.axis() == 1 && orbit.isOverhead())) {
      return null;
    }
    return new Grip(
        side, anchor, out.normalize(Math.max(0, clearance - at.distance(middle)) + 1e-6).add(at));
  }
}
