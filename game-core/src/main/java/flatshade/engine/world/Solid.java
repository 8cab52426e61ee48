package flatshade.engine.world;

import flatshade.engine.script.Script;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A shape that is seen, blocks movement and runs a script.
 *
 * @param position the lowest corner of its box
 * @param materials one for each face, in the order that its {@link Shape} gives; 0 is not drawn,
 *     but is still solid
 */
public record Solid(
    Label label,
    Shape shape,
    Point position,
    Point size,
    List<Integer> materials,
    boolean visible,
    Script script)
    implements Item {

  /** The same solid, written elsewhere. */
  public Solid movedTo(Point place) {
    Shape moved = shape;
    if (shape instanceof Shape.Polygon polygon) {
      List<Point> corners = new ArrayList<>();
      for (Point corner : polygon.corners()) {
        corners.add(corner.plus(place.minus(position)));
      }
      moved = new Shape.Polygon(corners);
    }
    return new Solid(label, moved, place, size, materials, visible, script);
  }

  /** Whether any of its faces can be seen. */
  public boolean isDrawn() {
    return Collections.frequency(materials, 0) < materials.size();
  }

  /** Every face that has any extent, drawn or not. Worked out on each call. */
  public List<Face> faces() {
    return Faces.of(this);
  }
}
