package flatshade.engine.scene;

/** How much a picture may cost, from the cheapest up. */
public enum Quality {
  //    fine   shadow  scale
  LOWEST(false, 0, 0.7f),
  LOW(false, 0, 1),
  MEDIUM(false, 1024, 1),
  HIGH(true, 2048, 1);

  /** Whether meshes are fine, and lit for each pixel with rim light, gloss and soft shadows. */
  public final boolean fine;

  /** The side of the shadow map. With none, a shadow is its caster pressed flat on the ground. */
  public final int shadowSize;

  /** Pixels drawn for each pixel shown, along one side. */
  public final float scale;

  Quality(boolean fine, int shadowSize, float scale) {
    this.fine = fine;
    this.shadowSize = shadowSize;
    this.scale = scale;
  }
}
