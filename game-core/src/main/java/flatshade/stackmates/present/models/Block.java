package flatshade.stackmates.present.models;

import flatshade.engine.world.Point;
import flatshade.engine.world.Solid;

/** An upright box in cells, by the middle of its underside and its size. */
public record Block(float x, float y, float z, float width, float height, float depth) {
  public static Block of(Solid solid) {
    Point low = solid.position();
    Point size = solid.size();
    return new Block(
        cells(low.x()) + cells(size.x()) / 2,
        cells(low.y()),
        cells(low.z()) + cells(size.z()) / 2,
        cells(size.x()),
        cells(size.y()),
        cells(size.z()));
  }

  public static float cells(int units) {
    return (float) units / Point.CELL;
  }

  /** How many pieces of about some length fit along a span; at least one, and never thousands. */
  public static int pieces(float span, float length) {
    return Math.max(1, Math.min(160, (int) (span / length + 0.5f)));
  }

  public float top() {
    return y + height;
  }

  /** The length of a side. Sides are numbered clockwise from the north, by quarter turns. */
  public float length(int side) {
    return side % 2 == 0 ? width : depth;
  }

  /** One of the two shorter sides, between which planks or bricks are laid. */
  public int end() {
    return width > depth ? 1 : 0;
  }

  /** How far a side lies from the middle. */
  public float reach(int side) {
    return length(side + 1) / 2;
  }

  public boolean covers(float pointX, float pointZ, float margin) {
    return Math.abs(pointX - x) < width / 2 + margin && Math.abs(pointZ - z) < depth / 2 + margin;
  }
}
