package flatshade.engine.scene;

/** Flat markings that lie in the pose's XZ plane and face +Y. They cast no shadow. */
public final class Flats {
  private Flats() {}

  /** A rectangle. The brush's bevel rounds its corners, or clips them if it is small. */
  public static void rectangle(MeshBuilder out, float width, float depth) {
    float radius = Math.min(out.brush.bevel, Math.min(width, depth) / 2);
    int steps = out.brush.sides > 0 ? out.brush.sides : radius == 0 ? 0 : radius < 0.5f ? 3 : 6;
    steps = out.fine ? steps : (steps + 1) / 2;
    float[] points = new float[8 * (steps + 1)];
    for (int i = 0; i < points.length / 2; i++) {
      int quarter = i / (steps + 1);
      float angle = 90f * (i - quarter) / Math.max(1, steps);
      points[2 * i] = (quarter < 2 ? 1 : -1) * (width / 2 - radius) + sin(angle) * radius;
      points[2 * i + 1] = (quarter % 3 == 0 ? 1 : -1) * (depth / 2 - radius) + cos(angle) * radius;
    }
    fan(out, points, 0);
  }

  /** A regular polygon with a corner towards -Z; a star where the two radii differ. */
  public static void star(MeshBuilder out, float outer, float inner) {
    int sides =
        out.brush.sides > 0
            ? out.brush.sides
            : (outer < 0.2f ? 2 : outer < 1 ? 4 : 8) * (out.fine ? 5 : 3);
    float[] points = new float[2 * sides + 4];
    for (int i = 0; i <= sides; i++) {
      float radius = i % sides % 2 == 0 ? outer : inner;
      points[2 * i + 2] = sin(360f * i / sides) * radius;
      points[2 * i + 3] = -cos(360f * i / sides) * radius;
    }
    fan(out, points, 0);
  }

  /** Part of a ring, between two angles that are measured from +Z towards +X. */
  public static void arc(MeshBuilder out, float inner, float outer, float from, float to) {
    int steps =
        1
            + (int)
                ((to - from)
                    / (outer < 0.3f ? 30 : outer < 0.9f ? 16 : 10)
                    / (out.fine ? 1 : 1.5f));
    out.begin(false);
    for (int i = 0; i <= steps; i++) {
      float angle = from + (to - from) * i / steps;
      out.corner(sin(angle) * inner, 0, cos(angle) * inner, 0, 1, 0);
      out.corner(sin(angle) * outer, 0, cos(angle) * outer, 0, 1, 0);
    }
    out.paint(false);
    for (int i = 0; i < 2 * steps; i++) {
      out.triangle(i, i + 1, i + 2, false);
    }
  }

  /**
   * A polygon, as x and z in turn from an index on, all of which can be seen from its first point.
   */
  static void fan(MeshBuilder out, float[] points, int from) {
    out.begin(false);
    for (int i = from; i < points.length; i += 2) {
      out.corner(points[i], 0, points[i + 1], 0, 1, 0);
    }
    out.paint(false);
    for (int i = 2; i < (points.length - from) / 2; i++) {
      out.triangle(0, i - 1, i, false);
    }
  }

  /** One face of a solid, as x, y and z in turn, with the direction in which it faces. */
  public static void face(MeshBuilder out, float[] points, float x, float y, float z) {
    out.casts = out.brush.casts;
    out.begin(false);
    for (int i = 0; i < points.length; i += 3) {
      out.corner(points[i], points[i + 1], points[i + 2], x, y, z);
    }
    out.paint(true);
    for (int i = 2; i < points.length / 3; i++) {
      out.triangle(0, i - 1, i, true);
    }
  }

  private static float sin(float degrees) {
    return Turns.sin(degrees / 360);
  }

  private static float cos(float degrees) {
    return Turns.cos(degrees / 360);
  }
}
