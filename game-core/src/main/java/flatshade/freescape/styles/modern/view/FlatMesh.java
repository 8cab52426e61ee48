package flatshade.freescape.styles.modern.view;

import flatshade.engine.world.Point;

/**
 * Opaque triangles. Lengths are in cells. A line is two triangles that the renderer spreads across
 * the screen, so it is equally wide at any distance.
 *
 * <p>A vertex is: position (3), the normal of the surface that it lies on (3), a line's other end
 * (3) and signed width (1), item, paint, layer.
 */
public final class FlatMesh extends Vertices {

  public FlatMesh() {
    super(3, 3, 4, 3);
    clear();
  }

  void clear() {
    empty();
    item(NO_ITEM).layer(0).normal(0, 0, 0);
  }

  /** Ties what follows to an entry of {@link FlatScene#placements}. */
  FlatMesh item(int index) {
    pen[10] = index;
    return this;
  }

  FlatMesh material(int number) {
    pen[11] = number;
    return this;
  }

  /** A colour as 0xRRGGBB. It is stored below zero, where no material is. */
  public FlatMesh colour(int rgb) {
    pen[11] = -1 - rgb;
    return this;
  }

  /** Of two things in one plane, the one on the higher layer is seen. */
  FlatMesh layer(int layer) {
    pen[12] = layer;
    return this;
  }

  /** Puts what follows over the whole world, and over earlier coats. They count from 0 to 7. */
  public FlatMesh onTop(int coat) {
    return layer(-1 - coat);
  }

  FlatMesh normal(double x, double y, double z) {
    set(3, x, y, z);
    return this;
  }

  /** A convex polygon, as runs of X, Y, Z, seen from the side where they run clockwise. */
  void polygon(double[] xyz) {
    pen[9] = 0;
    for (int i = 6; i < xyz.length; i += 3) {
      corner(xyz, 0);
      corner(xyz, i - 3);
      corner(xyz, i);
    }
  }

  /** A line with square ends; a width of 1 is the thinnest that is easy to see. */
  public void line(double x1, double y1, double z1, double x2, double y2, double z2, float width) {
    for (int half = 0; half < 2; half++) {
      set(6 * half, x1, y1, z1);
      set(6 - 6 * half, x2, y2, z2);
      lineCorner(width);
      lineCorner(-width);
      set(6 - 6 * half, x1, y1, z1);
      set(6 * half, x2, y2, z2);
      lineCorner(width);
    }
  }

  /** A line between points in world units. */
  public void line(Point from, Point to, float width) {
    line(
        Point.inCells(from.x()),
        Point.inCells(from.y()),
        Point.inCells(from.z()),
        Point.inCells(to.x()),
        Point.inCells(to.y()),
        Point.inCells(to.z()),
        width);
  }

  /** The twelve edges of a box that is given in world units. */
  public void frame(Point low, Point size, float width) {
    double x = Point.inCells(low.x());
    double y = Point.inCells(low.y());
    double z = Point.inCells(low.z());
    double wide = Point.inCells(size.x());
    double high = Point.inCells(size.y());
    double deep = Point.inCells(size.z());
    for (int i = 0; i < 4; i++) {
      int first = i & 1;
      int second = i >> 1;
      double atX = x + wide * first;
      double atZ = z + deep * second;
      line(x, y + high * first, atZ, x + wide, y + high * first, atZ, width);
      line(atX, y, atZ, atX, y + high, atZ, width);
      line(atX, y + high * second, z, atX, y + high * second, z + deep, width);
    }
  }

  private void corner(double[] xyz, int at) {
    set(0, xyz[at], xyz[at + 1], xyz[at + 2]);
    emit();
  }

  private void lineCorner(float side) {
    pen[9] = side;
    emit();
  }
}
