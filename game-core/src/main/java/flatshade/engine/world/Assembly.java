package flatshade.engine.world;

import java.util.List;

/** Lists, by id, the shared objects that furnish an area. */
public record Assembly(Label label, List<Integer> members) implements Item {
  @Override
  public Point position() {
    return Point.ZERO;
  }

  @Override
  public boolean visible() {
    return false;
  }
}
