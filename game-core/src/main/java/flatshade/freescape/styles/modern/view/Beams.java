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
  void draw(FlatCamera view, double seconds, boolean glowing, FlatMesh mesh) {
    double dark = glowing ? 0.3 : 1;
    for (int coat = 0; coat < 3; coat++) {
      mesh.onTop(FIRST_COAT + coat);
      float width = 3.6f - 1.3f * coat;
      if (laserLeft > 0) {
        mesh.colour(coat == 0 ? Shades.mix(LASER_GLOW, RIM, dark) : coat == 1 ? LASER_GLOW : CORE);
        double spent = 1 - laserLeft / LASER_SECONDS;
        addLaser(view, -1, 1 - spent * spent, width, mesh);
        addLaser(view, 1, 1 - spent * spent, width, mesh);
      }
      if (shotLeft > 0 && shooter != null) {
        mesh.colour(coat == 0 ? Shades.mix(SHOT_GLOW, RIM, dark) : coat == 1 ? SHOT_GLOW : CORE);
        addShot(view, shooter.position(), width, mesh);
      }
    }
    laserLeft -= seconds;
    shotLeft -= seconds;
  }

  /** Soft light round each beam and where it ends. Call it before {@link #draw}. */
  void glow(FlatCamera view, VeilMesh mesh) {
    if (laserLeft <= 0 && shotLeft <= 0) {
      return;
    }
    mesh.items(Vertices.NO_ITEM, Vertices.NO_ITEM).lyingOn(new Vec(0, 0, 0), -FIRST_COAT);
    Vec eye = near(view, 0, 0, 0);
    if (laserLeft > 0) {
      double spent = 1 - laserLeft / LASER_SECONDS;
      double tail = 1.2 * (1 - spent * spent);
      Vec sights = near(view, 0, 0, NEAR);
      mesh.cover(LASER_GLOW, 0.85);
      addGlow(eye, near(view, -0.62 * tail, -tail, NEAR), sights, mesh);
      addGlow(eye, near(view, 0.62 * tail, -tail, NEAR), sights, mesh);
      mesh.light(LASER_GLOW, 1.3).halo(sights.x(), sights.y(), sights.z(), 0.05 + 0.04 * spent);
    }
    if (shotLeft > 0 && shooter != null) {
      Vec gun = eye.plus(Vec.of(shooter.position()).minus(eye).unit(), NEAR);
      addGlow(eye, near(view, 0, -0.55, NEAR), gun, mesh.cover(SHOT_GLOW, 0.85));
      mesh.light(SHOT_GLOW, 1.3).halo(gun.x(), gun.y(), gun.z(), 0.05);
    }
  }

  private static Vec near(FlatCamera view, double right, double up, double ahead) {
    return new Vec(
        view.pointAt(right, up, ahead, 0),
        view.pointAt(right, up, ahead, 1),
        view.pointAt(right, up, ahead, 2));
  }

  /** A sliver that faces the eye, and narrows towards its far end. */
  private static void addGlow(Vec eye, Vec from, Vec to, VeilMesh mesh) {
    Vec side = to.minus(from).cross(from.minus(eye)).unit();
    for (int edge = -1; edge <= 1; edge += 2) {
      mesh.capsule(0, 0, 0).corner(from);
      mesh.corner(to);
      mesh.capsule(0, 1, 0).corner(from.plus(side, edge * 0.06));
    }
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
