package flatshade.stackmates.content;

/**
 * Lengths, in cells, that the models and the controls are built around, so no world changes them.
 */
public final class Measures {
  public static final double STEP_HEIGHT = 0.55;

  // Reaching, from a unit's centre to the near side of the thing
  public static final double LIFT_REACH = 1.4;
  public static final double KICK_REACH = 1.3;

  /** A carried crate snaps to a pad whose centre is this near. */
  public static final double SNAP_RANGE = 3.1;

  public static final double THROW_RANGE = 7;

  /** A bubble can be picked at from this far from its pad. */
  public static final double PICKING_RANGE = 7;

  public static final double BASE_RADIUS = 1.5;
  public static final double BASE_HEIGHT = 3;

  /** No building is wider than a giant. */
  public static final double GIANT_RADIUS = 2;

  public static final double GIANT_HEIGHT = 4.5;

  private Measures() {}
}
