package flatshade.engine.world;

import flatshade.engine.script.Script;
import java.util.List;

/** Anything placed in an area. */
public sealed interface Item permits Solid, Entrance, Sensor, Marker, Prop, Assembly, Animation {
  Label label();

  Point position();

  default int id() {
    return label().id();
  }

  default Point size() {
    return Point.ZERO;
  }

  /** Whether it is shown in a new game. */
  boolean visible();

  default Script script() {
    return Script.NONE;
  }

  /** Every script that it holds. */
  default List<Script> scripts() {
    return script().isEmpty() ? List.of() : List.of(script());
  }
}
