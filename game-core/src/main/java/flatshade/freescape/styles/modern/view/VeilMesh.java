package flatshade.freescape.styles.modern.view;

/**
 * Soft, see-through triangles: a sky, contact shading and glows.
 *
 * <p>A vertex is: position (3), the normal of the surface that it lies on (3), its place in a
 * capsule (3), a halo's radius, two items, a layer, a halo's height over a floor, and a colour with
 * premultiplied alpha (4). The colour is whole along the capsule's spine and fades to nothing one
 * unit away from it.
 */
public final class VeilMesh extends Vertices {
  /** A quad's corners as two triangles. */
  private static final int[] QUAD = {0, 1, 2, 0, 2, 3};

  VeilMesh() {
    super(3, 3, 4, 4, 4);
    clear();
  }

  void clear() {
    empty();
    items(NO_ITEM, NO_ITEM).lyingOn(new Vec(0, 0, 0), 0).capsule(0, 0, 0);
  }

  /** What follows moves with the first item, and shows only while both are there, together. */
  VeilMesh items(int first, int second) {
    pen[10] = first;
    pen[11] = second;
    return this;
  }

  /** Layers are those of a {@link FlatMesh}. */
  VeilMesh lyingOn(Vec normal, int layer) {
    set(3, normal.x(), normal.y(), normal.z());
    pen[12] = layer;
    return this;
  }

  VeilMesh capsule(double along, double across, double halfLength) {
    set(6, along, across, halfLength);
    return this;
  }

  /** A colour that hides so much of what is behind it. */
  VeilMesh cover(int rgb, double share) {
    light(rgb, share);
    pen[17] = (float) share;
    return this;
  }

  /** A colour that is added to what is behind it. */
  VeilMesh light(int rgb, double strength) {
    double unit = strength / 255;
    set(14, (rgb >> 16) * unit, (rgb >> 8 & 0xFF) * unit, (rgb & 0xFF) * unit);
    pen[17] = 0;
    return this;
  }

  /**
   * Light that takes the place of some of what is behind it, so that many do not add up to white.
   */
  VeilMesh softLight(int rgb, double strength) {
    light(rgb, strength);
    pen[17] = (float) (0.55 * strength);
    return this;
  }

  void corner(Vec at) {
    set(0, at.x(), at.y(), at.z());
    emit();
  }

  /** A halo that fades towards a floor so far below its middle, which would else cut it off. */
  void haloOver(double floor, Vec middle, double radius) {
    pen[13] = (float) floor;
    halo(middle.x(), middle.y(), middle.z(), radius);
    pen[13] = 0;
  }

  /** A round spot that faces the eye. */
  void halo(double x, double y, double z, double radius) {
    set(0, x, y, z);
    pen[9] = (float) radius;
    for (int corner : QUAD) {
      capsule(corner < 2 ? -1 : 1, corner % 3 == 0 ? -1 : 1, 0).emit();
    }
    pen[9] = 0;
    capsule(0, 0, 0);
  }

  /** An opaque sheet through rows of points, each of which has its own colour. */
  void sheet(Vec[][] points, int[][] colours) {
    for (int row = 1; row < points.length; row++) {
      for (int column = 1; column < points[row].length; column++) {
        for (int corner : QUAD) {
          int y = row - (corner % 3 == 0 ? 1 : 0);
          int x = column - (corner < 2 ? 1 : 0);
          cover(colours[y][x], 1).corner(points[y][x]);
        }
      }
    }
  }
}
