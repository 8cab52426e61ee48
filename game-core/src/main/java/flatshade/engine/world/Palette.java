package flatshade.engine.world;

import java.util.List;

/**
 * An area's colours.
 *
 * @param pens colours as 0xRRGGBB
 * @param materials numbered from 1, since material 0 means "not drawn"
 * @param background the pen of whatever no face covers
 */
public record Palette(List<Integer> pens, List<Material> materials, int background) {
  public Material material(int number) {
    return materials.get(number - 1);
  }

  /** A material's colour from far enough away that its stipple blends, as 0xRRGGBB. */
  public int colour(int number) {
    List<Integer> tile = material(number).pens();
    int colour = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int sum = 0;
      for (int pen : tile) {
        sum += pens.get(pen) >> shift & 0xFF;
      }
      colour |= (sum / tile.size()) << shift;
    }
    return colour;
  }
}
