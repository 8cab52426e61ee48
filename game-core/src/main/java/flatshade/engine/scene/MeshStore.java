package flatshade.engine.scene;

import java.util.Arrays;

/**
 * The vertices of many meshes in one array that only grows. A renderer keeps it in a texture, which
 * is what lets one instanced draw call show different meshes.
 *
 * <p>A vertex is four ints. The first three hold a coordinate in their top 24 bits and a component
 * of the normal in the low 8. The last holds RGB, then 5 bits of glow or opacity, then 3 of {@link
 * Finish}.
 */
public final class MeshStore {
  /** Ints in a vertex. */
  public static final int STRIDE = 4;

  /** Steps of a stored coordinate in one cell. */
  public static final int STEPS = 4096;

  private int[] words = new int[0];
  private int size;

  /** The store's own array, valid up to {@link #vertices}. */
  public int[] words() {
    return words;
  }

  public int vertices() {
    return size / STRIDE;
  }

  /** Makes room for so many more ints, and gives the index of the first. */
  int extend(int length) {
    if (size + length > words.length) {
      words = Arrays.copyOf(words, 2 * (size + length));
    }
    size += length;
    return size - length;
  }

  /** Moves all of another store's vertices to the end of this one. */
  void take(MeshStore other) {
    int at = extend(other.size);
    System.arraycopy(other.words, 0, words, at, other.size);
    other.size = 0;
  }
}
