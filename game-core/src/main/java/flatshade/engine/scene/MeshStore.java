package flatshade.engine.scene;

import java.util.ArrayList;
import java.util.List;

/**
 * The vertices of many meshes in rows, of which there are only ever more. A renderer keeps them in
 * a texture, which is what lets one instanced draw call show different meshes.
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

  /** Vertices in a row. */
  public static final int ROW = 2048;

  private static final int ROW_INTS = ROW * STRIDE;

  private final List<int[]> rows = new ArrayList<>();
  private int size;

  /** The store's own array. The last row is valid up to {@link #vertices}. */
  public int[] row(int index) {
    return rows.get(index);
  }

  public int vertices() {
    return size / STRIDE;
  }

  void append(int[] words, int length) {
    for (int done = 0; done < length; ) {
      if (size % ROW_INTS == 0) {
        rows.add(new int[ROW_INTS]);
      }
      int piece = Math.min(length - done, ROW_INTS - size % ROW_INTS);
      System.arraycopy(words, done, row(size / ROW_INTS), size % ROW_INTS, piece);
      done += piece;
      size += piece;
    }
  }
}
