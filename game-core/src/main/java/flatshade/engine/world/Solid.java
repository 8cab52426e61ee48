package flatshade.engine.world;

import flatshade.engine.script.Script;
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

  /** Every face that has any extent, drawn or not. Worked out on each call. */
  public List<Face> faces() {
    return Faces.of(this);
  }
}
