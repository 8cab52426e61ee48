package flatshade.engine.scene;

import java.util.Arrays;

/**
 * All that a renderer uploads for a picture, in one array: a header, and then a fixed number of
 * batches. Each has room to spare, so that it seldom moves and a renderer seldom has to find it
 * again.
 *
 * <p>The header is groups of four floats: the camera's matrix in four rows, the sun's in three, the
 * eye, the direction of the sun, and the colours of sun, sky, bounce and shade.
 */
public final class DrawList {
  /** Batches in a pass. Each takes meshes up to twice as long as the one before. */
  public static final int SIZES = 7;

  public static final int BATCHES = Pass.values().length * SIZES;

  /** Floats in the header. */
  public static final int HEADER = 52;

  static final int CAMERA = 0;
  static final int SUN = 16;
  static final int EYE = 28;
  static final int LIGHT = 32;

  private static final int SMALLEST = 72;

  /** The most vertices in an instance. */
  static final int LARGEST = SMALLEST << (SIZES - 1);

  /** The steps of drawing, in order. */
  public enum Pass {
    SHADOW,
    SOLID,
    /** Unlit, see-through parts: discs under actors, glows. */
    BLENDED,
    /** Whole meshes made see-through, of which only the nearest surface shows. */
    FADED
  }

  private final Batch[] batches = new Batch[BATCHES];
  private float[] floats = new float[HEADER];
  private int length = HEADER;
  private boolean hasHoles;

  DrawList() {
    for (int i = 0; i < BATCHES; i++) {
      batches[i] = new Batch();
    }
  }

  /** The list's own array, valid up to {@link #length}. */
  public float[] floats() {
    return floats;
  }

  public int length() {
    return length;
  }

  /** Batches are numbered pass by pass, from the smallest meshes up. */
  public Batch batch(int index) {
    return batches[index];
  }

  public boolean has(Pass pass) {
    for (int size = 0; size < SIZES; size++) {
      if (batches[pass.ordinal() * SIZES + size].count > 0) {
        return true;
      }
    }
    return false;
  }

  void clear() {
    if (hasHoles) {
      hasHoles = false;
      length = HEADER;
      for (Batch batch : batches) {
        moveToEnd(batch, Math.max(batch.count * 5 / 4, batch.room * 7 / 8));
      }
    }
    for (Batch batch : batches) {
      batch.count = 0;
      batch.vertices = 0;
    }
  }

  /** Makes room for an instance of so many vertices, and gives the index of its first float. */
  int add(Pass pass, int vertices) {
    int size = 0;
    while (vertices > SMALLEST << size) {
      size++;
    }
    Batch batch = batches[pass.ordinal() * SIZES + size];
    if (batch.count == batch.room) {
      int from = batch.start;
      moveToEnd(batch, batch.room * 3 / 2 + 8);
      System.arraycopy(floats, from, floats, batch.start, batch.count * Batch.STRIDE);
      hasHoles = true;
    }
    batch.vertices = Math.max(batch.vertices, vertices);
    return batch.start + batch.count++ * Batch.STRIDE;
  }

  private void moveToEnd(Batch batch, int room) {
    batch.start = length;
    batch.room = room;
    length += room * Batch.STRIDE;
    if (length > floats.length) {
      floats = Arrays.copyOf(floats, 2 * length);
    }
  }
}
