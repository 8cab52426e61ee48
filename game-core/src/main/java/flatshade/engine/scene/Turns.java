package flatshade.engine.scene;

/**
 * Sines by whole turns, good to a float's precision. In WebAssembly, {@code Math.sin} is a call out
 * to JavaScript.
 */
public final class Turns {
  private Turns() {}

  public static float sin(float turns) {
    float t = turns - (int) (turns + (turns < 0 ? -0.5f : 0.5f));
    t = t > 0.25f ? 0.5f - t : t < -0.25f ? -0.5f - t : t;
    float s = t * t;
    return t
        * (6.283185f + s * (-41.341656f + s * (81.601006f + s * (-76.54978f + s * 39.536705f))));
  }

  public static float cos(float turns) {
    return sin(turns + 0.25f);
  }
}
