package flatshade.freescape.styles.modern.view;

import java.util.Arrays;

/**
 * Triangles, ready for a vertex buffer. Like a pen, it keeps each value until that is set again.
 */
public abstract class Vertices {
  /** The item of geometry that is always shown. */
  static final int NO_ITEM = -1;

  /** The item of geometry that is seen from the origin, wherever the eye is. */
  static final int SKY = -2;

  /** The next vertex. */
  final float[] pen;

  private final int[] attributes;
  private float[] vertices;
  private int length;
  private int version;

  Vertices(int... attributes) {
    this.attributes = attributes;
    int floats = 0;
    for (int size : attributes) {
      floats += size;
    }
    pen = new float[floats];
    vertices = new float[64 * floats];
  }

  /** How many floats each of a vertex's attributes has. Do not change the array. */
  public final int[] attributes() {
    return attributes;
  }

  public final int floatsPerVertex() {
    return pen.length;
  }

  /** The mesh's own array, of which {@link #vertexCount} vertices are in use. */
  public final float[] vertices() {
    return vertices;
  }

  public final int vertexCount() {
    return length / pen.length;
  }

  /** Changes whenever the vertices do. */
  public final int version() {
    return version;
  }

  final void empty() {
    version += length > 0 ? 1 : 0;
    length = 0;
  }

  final void set(int at, double x, double y, double z) {
    pen[at] = (float) x;
    pen[at + 1] = (float) y;
    pen[at + 2] = (float) z;
  }

  final void emit() {
    if (length == vertices.length) {
      vertices = Arrays.copyOf(vertices, 2 * length);
    }
    // In JavaScript, arraycopy would make garbage for every vertex.
    for (float value : pen) {
      vertices[length++] = value;
    }
    version++;
  }
}
