package flatshade.engine.scene;

/**
 * Boxes, cylinders and balls, centred on the pose. Each is a core with a rounded skin, swept as
 * rows of corners from top to bottom, so a bevel keeps its width at any size and has smooth
 * normals.
 */
public final class Solids {
  private static final float OUTLINE = 0.04f;

  // With no GPU, time goes by the triangle. So a coarse mesh leaves out bevels, outlines and
  // shadows that would be smaller than these.
  private static final float COARSE_ACTOR_BEVEL = 0.085f;
  private static final float COARSE_SCENERY_BEVEL = 0.145f;
  private static final float COARSE_OUTLINED_SIZE = 0.26f;
  private static final float COARSE_CASTING_AREA = 0.16f;

  private enum Form {
    BOX,
    CYLINDER,
    BALL
  }

  private final MeshBuilder out;
  private final Brush brush;
  private final Form form;
  private float halfX;
  private float halfY;
  private float halfZ;

  private Solids(MeshBuilder out, Form form) {
    this.out = out;
    this.brush = out.brush;
    this.form = form;
  }

  public static void box(MeshBuilder out, float width, float height, float depth) {
    new Solids(out, Form.BOX).build(width / 2, height / 2, depth / 2);
  }

  /** An upright cylinder; the brush's taper makes it a cone. */
  public static void cylinder(MeshBuilder out, float radiusX, float height, float radiusZ) {
    new Solids(out, Form.CYLINDER).build(radiusX, height / 2, radiusZ);
  }

  public static void ball(MeshBuilder out, float radiusX, float radiusY, float radiusZ) {
    new Solids(out, Form.BALL).build(radiusX, radiusY, radiusZ);
  }

  private void build(float x, float y, float z) {
    float bevel = Math.min(brush.bevel, 0.95f * Math.min(x, Math.min(y, z)));
    float kept = bevel;
    boolean outlined = brush.outlined;
    out.casts = brush.casts;
    if (!out.fine) {
      boolean actor = brush.finish == Finish.GLOSSY && form == Form.BOX;
      kept = bevel < (actor ? COARSE_ACTOR_BEVEL : COARSE_SCENERY_BEVEL) ? 0 : bevel;
      outlined &= 2 * Math.max(x, Math.max(y, z)) > COARSE_OUTLINED_SIZE;
      out.casts &= 4 * Math.max(x * z, y * Math.max(x, z)) > COARSE_CASTING_AREA && !brush.detail;
    }
    for (int shell = brush.outlineOnly ? 1 : 0; shell <= (outlined ? 1 : 0); shell++) {
      halfX = x + shell * OUTLINE;
      halfY = y + shell * OUTLINE;
      halfZ = z + shell * OUTLINE;
      out.begin(shell == 1);
      sweep(kept == 0 ? 0 : kept + shell * OUTLINE, steps(kept), sides(x, y, z));
    }
  }

  /** How many facets go round a quarter of a bevel. */
  private int steps(float bevel) {
    if (form != Form.BOX || brush.faceted || !out.fine) {
      return 1;
    }
    return bevel >= 0.14f ? 3 : bevel >= 0.08f ? 2 : 1;
  }

  private int sides(float x, float y, float z) {
    if (brush.sides > 0) {
      return brush.sides;
    }
    float radius = Math.max(Math.max(x, z), form == Form.BALL ? y : 0);
    int fine = radius < 0.07f ? 8 : radius < 0.2f ? 10 : radius < 0.7f ? 16 : 24;
    return out.fine ? fine : fine / 2;
  }

  private void sweep(float bevel, int steps, int sides) {
    int columns = form == Form.BOX ? 4 * (steps + 1) : sides;
    int ballRows = out.fine ? sides / 2 + 2 : Math.min(5, sides / 2 + 1);
    int rows = form == Form.BALL ? ballRows : 2 * (steps + 1);
    for (int row = 0; row < rows; row++) {
      int lower = 2 * row / rows;
      float down = form == Form.BALL ? 2f * row / (rows - 1) : (row - lower) / (float) steps;
      float outward = Turns.sin(down / 4);
      float up = Turns.cos(down / 4);
      for (int column = 0; column < columns; column++) {
        int quarter = column / (steps + 1);
        float round = form == Form.BOX ? (column - quarter) / (float) steps : 4f * column / sides;
        float sin = Turns.sin(round / 4);
        float cos = Turns.cos(round / 4);
        if (form == Form.BALL) {
          ballCorner(sin * outward, up, cos * outward);
        } else {
          float coreX = form == Form.BOX ? (quarter < 2 ? 1 : -1) : sin;
          float coreZ = form == Form.BOX ? (quarter % 3 == 0 ? 1 : -1) : cos;
          corner(coreX, 1 - 2 * lower, coreZ, sin * outward, up, cos * outward, bevel);
        }
      }
    }
    out.paint(true);
    join(rows, columns);
  }

  private void ballCorner(float x, float y, float z) {
    out.corner(x * halfX, y * halfY, z * halfZ, x / halfX, y / halfY, z / halfZ);
  }

  private void corner(
      float coreX, float coreY, float coreZ, float outX, float outY, float outZ, float bevel) {
    float y = coreY * (halfY - bevel) + outY * bevel;
    float height = y / halfY / 2 + 0.5f;
    float x = (coreX * (halfX - bevel) + outX * bevel) * (1 + (brush.taperX - 1) * height);
    float z = (coreZ * (halfZ - bevel) + outZ * bevel) * (1 + (brush.taperZ - 1) * height);
    float slope =
        outX * outX * (1 - brush.taperX) * halfX + outZ * outZ * (1 - brush.taperZ) * halfZ;
    out.corner(x, y, z, outX, outY + slope / (2 * halfY), outZ);
  }

  private void join(int rows, int columns) {
    int bottom = (rows - 1) * columns;
    for (int column = 0; column < columns; column++) {
      int next = (column + 1) % columns;
      for (int row = 0; row < bottom; row += columns) {
        out.triangle(row + column, row + next, row + columns + next, true);
        out.triangle(row + column, row + columns + next, row + columns + column, true);
      }
      out.triangle(0, column, next, true);
      out.triangle(bottom, bottom + column, bottom + next, true);
    }
  }
}
