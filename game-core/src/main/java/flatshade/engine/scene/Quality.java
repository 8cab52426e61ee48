package flatshade.engine.scene;

/** How much a picture may cost, from the cheapest up. */
public enum Quality {
  // fine, shadows, shadow map, scale
  LOWEST(false, false, 0, 0.7f),
  LOW(false, true, 0, 1),
  MEDIUM(false, true, 1024, 1),
  HIGH(true, true, 2048, 1);

  /** Whether meshes are fine, and lit for each pixel with rim light, gloss and soft shadows. */
  public final boolean fine;

  /** Whether things cast shadows. Actors stand on dark discs either way. */
  public final boolean shadows;

  /** The side of the shadow map. With none, a shadow is its caster pressed flat on the ground. */
  public final int shadowSize;

  /** Pixels drawn for each pixel shown, along one side. */
  public final float scale;

  Quality(boolean fine, boolean shadows, int shadowSize, float scale) {
    this.fine = fine;
    this.shadows = shadows;
    this.shadowSize = shadowSize;
    this.scale = scale;
  }
}
