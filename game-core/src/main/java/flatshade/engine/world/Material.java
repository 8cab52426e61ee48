package flatshade.engine.world;

import java.util.List;

/**
 * How a face is painted: one pen, or a stipple of pens that is fixed to the screen.
 *
 * @param name what its author calls it, or "" if nothing
 * @param pens indices into a {@link Palette}: just one, or a whole tile, row by row
 */
public record Material(String name, List<Integer> pens) {
  public static final int TILE_WIDTH = 8;
  public static final int TILE_HEIGHT = 4;

  public static Material solid(String name, int pen) {
    return new Material(name, List.of(pen));
  }

  public boolean stippled() {
    return pens.size() > 1;
  }

  /** The pen at a pixel; the tile repeats. */
  public int pen(int column, int row) {
    int inTile = (row & (TILE_HEIGHT - 1)) * TILE_WIDTH + (column & (TILE_WIDTH - 1));
    return pens.get(stippled() ? inTile : 0);
  }
}
