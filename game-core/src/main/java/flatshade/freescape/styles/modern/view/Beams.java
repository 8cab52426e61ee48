package flatshade.freescape.styles.modern.view;

import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Point;
import org.jspecify.annotations.Nullable;

/** The player's laser and the sensors' shots. Each is light on dark, so no palette can hide it. */
final class Beams {
  static final int RIM = 0x14102A;
  static final int CORE = 0xFFFFFF;
  private static final int LASER_GLOW = 0x5CF2D6;
  private static final int SHOT_GLOW = 0xFF4F6D;
  private static final double LASER_SECONDS = 0.2;
  private static final double SHOT_SECONDS = 0.16;

  /** Cells from the eye to where beams start and end, since they are drawn over everything. */
  private static final double NEAR = 0.5;

  /** Over any outline. */
  private static final int FIRST_COAT = 2;

  private double laserLeft;
  private double shotLeft;
  private @Nullable LiveItem shooter;

  void fire() {
    laserLeft = LASER_SECONDS;
  }

  void takeShot(@Nullable LiveItem sensor) {
    shooter = sensor;
    shotLeft = SHOT_SECONDS;
  }

  /** A beam is drawn before it ages, so that the slowest display shows it for a frame. */
  void draw(FlatCamera view, double seconds, FlatMesh mesh) {
    for (int coat = 0; coat < 3; coat++) {
      mesh.onTop(FIRST_COAT + coat);
      float width = 3.6f - 1.3f * coat;
      if (laserLeft > 0) {
        mesh.colour(coat == 0 ? RIM : coat == 1 ? LASER_GLOW : CORE);
        double spent = 1 - laserLeft / LASER_SECONDS;
        addLaser(view, -1, 1 - spent * spent, width, mesh);
        addLaser(view, 1, 1 - spent * spent, width, mesh);
      }
      if (shotLeft > 0 && shooter != null) {
        mesh.colour(coat == 0 ? RIM : coat == 1 ? SHOT_GLOW : CORE);
        addShot(view, shooter.position(), width, mesh);
      }
    }
    laserLeft -= seconds;
    shotLeft -= seconds;
  }

  private static void addLaser(FlatCamera view, int side, double tail, float width, FlatMesh mesh) {
    double right = side * 0.62 * tail;
    mesh.line(
        view.pointAt(right, -tail, NEAR, 0),
        view.pointAt(right, -tail, NEAR, 1),
        view.pointAt(right, -tail, NEAR, 2),
        view.pointAt(0, 0, NEAR, 0),
        view.pointAt(0, 0, NEAR, 1),
        view.pointAt(0, 0, NEAR, 2),
        width);
  }

  /** It ends at the foot of the view, so that even a shot from behind shows where it came from. */
  private static void addShot(FlatCamera view, Point from, float width, FlatMesh mesh) {
    mesh.line(
        Point.inCells(from.x()),
        Point.inCells(from.y()),
        Point.inCells(from.z()),
        view.pointAt(0, -0.55, NEAR, 0),
        view.pointAt(0, -0.55, NEAR, 1),
        view.pointAt(0, -0.55, NEAR, 2),
        width);
  }
}
