package flatshade.engine.collision;

/**
 * Something that moves: an upright box, placed by the middle of its feet. A ray is one of no size.
 */
public final class Body {
  public double x;
  public double y;
  public double z;

  /** Half its width, on both X and Z. */
  public double radius;

  public double height;

  public Body(double radius, double height) {
    this.radius = radius;
    this.height = height;
  }

  public Body moveTo(double newX, double newY, double newZ) {
    x = newX;
    y = newY;
    z = newZ;
    return this;
  }
}
