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

  private static final double LEAST_GAP = 8;

  /** An axis that is foreshortened to less than this share cannot be dragged along. */
  private static final double LEAST_SHARE = 0.25;

  /** The handles of what is selected, for a pointer that reaches so many pixels. */
  static List<Grip> of(Workbench bench, double reach) {
    List<Thing> things = bench.selection();
    List<Grip> grips = new ArrayList<>();
    if (things.isEmpty() || !bench.isCurrent()) {
      return grips;
    }
    Box box = bench.extent(things.get(0));
    boolean sized = things.size() == 1 && things.get(0).isResizable();
    boolean standing = Boxes.foot(box).equals(bench.plot().probe().floor(Boxes.foot(box), 0));
    double clearance = Math.max(CLEARANCE, 1.6 * reach);
    for (Direction side : Direction.ALL) {
      Grip grip = on(bench.orbit, box, side, clearance);
      boolean wanted = side != Direction.UP && !(side == Direction.DOWN && standing);
      if (grip != null && sized && wanted && box.size().on(side.axis()) > 0) {
        grips.add(grip);
      }
    }
    Grip top = on(bench.orbit, box, Direction.UP, clearance);
    if (top != null) {
      if (sized && box.size().y() > 0) {
        grips.add(new Grip(Direction.UP, top.anchor, above(top.at, grips, reach + LEAST_GAP)));
      }
      grips.add(new Grip(null, top.anchor, above(top.at, grips, reach + 2 * LEAST_GAP)));
    }
    return grips;
  }

  /** The first place, from one upwards, that is some way from every other handle. */
  private static Vector2d above(Vector2dc from, List<Grip> others, double gap) {
    for (Grip other : others) {
      if (other.at.distance(from) < gap) {
        return above(new Vector2d(from).sub(0, 2), others, gap);
      }
    }
    return new Vector2d(from);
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
