package flatshade.engine.scene;

/** How the next primitive is made and coloured. */
public final class Brush {
  int colour;
  Finish finish = Finish.SOFT;
  float glow;
  float opacity;
  float bevel;
  float taperX;
  float taperZ;

  /**
   * The sides of a round shape, or the steps round each corner of a flat rectangle; 0 to suit its
   * size.
   */
  int sides;

  boolean outlined;
  boolean outlineOnly;
  boolean casts;
  boolean faceted;

  /** Whether it lies on a larger part, whose shadow would do for both. */
  boolean detail;

  /** Starts afresh: a sharp-edged piece of scenery that casts a shadow. */
  Brush reset(int rgb) {
    colour = rgb;
    finish = Finish.SOFT;
    glow = 0;
    opacity = 1;
    bevel = 0;
    taperX = 1;
    taperZ = 1;
    sides = 0;
    outlined = false;
    outlineOnly = false;
    casts = true;
    faceted = false;
    detail = false;
    return this;
  }

  /** Rounds the edges, by the same width whatever the size. */
  public Brush bevel(float width) {
    bevel = width;
    return this;
  }

  /** Makes it part of the ground: evenly lit, and casting no shadow. */
  public Brush ground() {
    finish = Finish.MATTE;
    casts = false;
    return this;
  }

  /** Gives it an actor's highlight. */
  public Brush glossy() {
    finish = Finish.GLOSSY;
    return this;
  }

  /** Makes only its outline, to go round something built of several parts. */
  public Brush shell() {
    outlined = true;
    outlineOnly = true;
    return this;
  }

  /** Ignores the light, from not at all (0) to wholly (1). */
  public Brush glow(float share) {
    glow = share;
    return this;
  }
}
