package flatshade.stackmates.content;

import java.util.List;

/** How a shot travels. */
public enum Flight {
  /** Along the aim, until it hits or runs out of range. */
  STRAIGHT,
  /** The same, but wider, and on through every unit that it meets. */
  PIERCING,
  /** It pierces out to its range or a wall, and again on its way back. */
  RETURNING,
  /** It steers towards an enemy. */
  HOMING,
  /** Over cover and friends, to the point aimed at. */
  ARC,
  /** It hits every enemy along a line, at once. */
  BEAM,
  /** It jumps from one enemy to the next, at once. */
  CHAIN;

  public static final List<Flight> ALL = List.of(values());

  public boolean pierces() {
    return this == PIERCING || this == RETURNING;
  }

  public boolean instant() {
    return this == BEAM || this == CHAIN;
  }
}
