package flatshade.freescape.core;

import flatshade.engine.world.Point;

/** How large every Freescape area is, in cells. */
public final class AreaSize {
  /** Along X, and along Z. */
  public static final int WIDTH = 127;

  public static final int HEIGHT = 63;

  /**
   * Beyond any area. In an entrance's position it means "wherever the player already is on this
   * axis".
   */
  public static final int KEEP = 255 * Point.CELL;

  private AreaSize() {}
}
