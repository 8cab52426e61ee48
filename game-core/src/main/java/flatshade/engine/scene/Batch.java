package flatshade.engine.scene;

/**
 * Instances that one draw call shows: a run of a {@link DrawList}'s floats. They may be of
 * different meshes of about the same size: the call runs to the longest, and an instance drops the
 * vertices past its own count.
 *
 * <p>An instance is five groups of four floats: three rows of its matrix; its tint and opacity; and
 * its first vertex, vertex count, whiteness, and the height that its outline stays above.
 */
public final class Batch {
  /** Floats in an instance. */
  public static final int STRIDE = 20;

  int start;
  int room;
  int count;
  int vertices;

  Batch() {}

  /** The index of its first float. */
  public int start() {
    return start;
  }

  public int count() {
    return count;
  }

  /** The most vertices that any instance has. */
  public int vertices() {
    return vertices;
  }
}
