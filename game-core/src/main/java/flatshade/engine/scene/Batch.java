package flatshade.engine.scene;

import java.util.Arrays;

/**
 * Instances that one draw call shows. They may be of different meshes of about the same size: the
 * call runs to the longest, and an instance drops the vertices past its own count.
 *
 * <p>An instance is five groups of four floats: three rows of its matrix; its tint and opacity; and
 * its first vertex, vertex count, whiteness, and the height that its outline stays above.
 */
public final class Batch {
  /** Floats in an instance. */
  public static final int STRIDE = 20;

  static final int TINT = 12;
  static final int OPACITY = 15;
  static final int FIRST_VERTEX = 16;
  static final int VERTEX_COUNT = 17;
  static final int WHITENESS = 18;
  static final int FLOOR = 19;

  private float[] data = new float[16 * STRIDE];
  private int count;
  private int vertices;

  Batch() {}

  /** The batch's own array, valid up to {@link #count} instances. */
  public float[] data() {
    return data;
  }

  public int count() {
    return count;
  }

  /** The most vertices that any instance has. */
  public int vertices() {
    return vertices;
  }

  void clear() {
    count = 0;
    vertices = 0;
  }

  void add(float[] instance, int first, int length) {
    int at = count++ * STRIDE;
    if (at == data.length) {
      data = Arrays.copyOf(data, 2 * at);
    }
    System.arraycopy(instance, 0, data, at, STRIDE);
    data[at + FIRST_VERTEX] = first;
    data[at + VERTEX_COUNT] = length;
    vertices = Math.max(vertices, length);
  }
}
