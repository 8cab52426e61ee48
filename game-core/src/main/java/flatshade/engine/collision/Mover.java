package flatshade.engine.collision;

import flatshade.engine.world.LiveItem;
import org.jspecify.annotations.Nullable;

/**
 * Moves bodies through a space: along walls, up steps and down to the floor. One mover can serve
 * any number of bodies; what it reports is about its latest move.
 */
public final class Mover {
  /** A floor, a wall and one more wall is as tight as a corner gets. */
  private static final int MOST_SLIDES = 4;

  /**
   * The upward part of the normal on the steepest slope that can be walked up: about 46 degrees.
   */
  private static final double WALKABLE = 0.69;

  private static final double NEGLIGIBLE = 1e-12;

  private final CollisionSpace space;
  private final Hit hit = new Hit();
  private @Nullable LiveItem bumped;
  private @Nullable LiveItem floor;

  public Mover(CollisionSpace space) {
    this.space = space;
  }

  /** What stood in the way of the latest move: the first flat shape, or else the first solid. */
  public @Nullable LiveItem bumped() {
    return bumped;
  }

  /** What the latest {@link #drop} landed on. */
  public @Nullable LiveItem floor() {
    return floor;
  }

  /** Moves in any direction, sliding along whatever is met. True if nothing was. */
  public boolean fly(Body body, double dx, double dy, double dz) {
    bumped = null;
    slide(body, dx, dy, dz, false);
    return bumped == null;
  }

  /**
   * Moves across the ground, sliding along walls and climbing what is no higher than {@code climb}.
   * It never goes down: follow it with {@link #drop}. True if nothing stood in the way.
   */
  public boolean walk(Body body, double dx, double dz, double climb) {
    double startX = body.x;
    double startY = body.y;
    double startZ = body.z;
    bumped = null;
    slide(body, dx, 0, dz, true);
    LiveItem obstacle = bumped;
    if (obstacle == null || climb <= 0) {
      return obstacle == null;
    }

    // Try the same move over the top, and keep it only if it gets further.
    double lowX = body.x;
    double lowZ = body.z;
    advance(body.moveTo(startX, startY, startZ), 0, climb, 0);
    bumped = null;
    slide(body, dx, 0, dz, true);
    boolean steep = advance(body, 0, startY - body.y, 0) && hit.normalY < WALKABLE;
    double gained = (body.x - lowX) * dx + (body.z - lowZ) * dz;
    if (steep || gained <= NEGLIGIBLE) {
      body.moveTo(lowX, startY, lowZ);
      bumped = obstacle;
    }
    return bumped == null;
  }

  /** Moves straight down by up to a distance. True if the body came to rest on something. */
  public boolean drop(Body body, double distance) {
    floor = advance(body, 0, -distance, 0) ? hit.item() : null;
    return floor != null;
  }

  private void slide(Body body, double wantX, double wantY, double wantZ, boolean level) {
    double dx = wantX;
    double dy = wantY;
    double dz = wantZ;
    for (int i = 0; i < MOST_SLIDES && advance(body, dx, dy, dz); i++) {
      noteBump(hit.item());
      // On foot, a slope turns the move aside as a wall would; climbing it is a step.
      double normalY = level ? 0 : hit.normalY;
      double square = hit.normalX * hit.normalX + normalY * normalY + hit.normalZ * hit.normalZ;
      if (square < NEGLIGIBLE) {
        return;
      }
      double into = (dx * hit.normalX + dy * normalY + dz * hit.normalZ) / square;
      double left = 1 - hit.fraction;
      dx = (dx - into * hit.normalX) * left;
      dy = (dy - into * normalY) * left;
      dz = (dz - into * hit.normalZ) * left;
      // Being turned back in a tight corner would make the body shake.
      if (dx * wantX + dy * wantY + dz * wantZ <= NEGLIGIBLE) {
        return;
      }
    }
  }

  private void noteBump(LiveItem item) {
    if (bumped == null || (item.flat() && !bumped.flat())) {
      bumped = item;
    }
  }

  private boolean advance(Body body, double dx, double dy, double dz) {
    boolean stopped = space.sweep(body, dx, dy, dz, hit);
    body.moveTo(body.x + dx * hit.fraction, body.y + dy * hit.fraction, body.z + dz * hit.fraction);
    return stopped;
  }
}
