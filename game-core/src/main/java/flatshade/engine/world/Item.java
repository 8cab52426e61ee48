package flatshade.engine.world;

import flatshade.engine.script.Script;

/** Anything placed in an area. */
public sealed interface Item permits Solid, Entrance, Sensor, Marker, Prop, Assembly {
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
}
