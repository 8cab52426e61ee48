package flatshade.freescape.styles.modern;

import flatshade.engine.collision.Body;
import flatshade.engine.collision.CollisionSpace;
import flatshade.engine.collision.Hit;
import flatshade.engine.collision.Mover;
import flatshade.engine.math.Numbers;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Point;
import flatshade.engine.world.Shape;
import flatshade.engine.world.Solid;
import flatshade.freescape.core.AreaSize;
import flatshade.freescape.core.Player;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Moves a body through one area, and says what its latest move met. Lengths are in cells. */
final class Surroundings {

  /** A flat shape is felt from this much further off than the wall or slope that it lies on. */
  private static final double FLAT_MARGIN = 6.0 / Point.CELL;

  private static final double HAIR = 1.0 / 1024;

  private final CollisionSpace solids;

  /** Only for feeling: moving through these would snag on the rim of every sign. */
  private final CollisionSpace margins;

  private final Mover mover;
  private final Hit hit = new Hit();
  private @Nullable LiveItem bumped;
  private @Nullable LiveItem floor;
  private double drop;

  Surroundings(List<LiveItem> items) {
    solids = new CollisionSpace(items);
    margins = solids.withFlatMargin(FLAT_MARGIN);
    mover = new Mover(solids);
  }

  /** What the move ran into. */
  @Nullable LiveItem bumped() {
    return bumped;
  }

  /** What the move ended on. */
  @Nullable LiveItem floor() {
    return floor;
  }

  /** How far the move fell. */
  double drop() {
    return drop;
  }

  void fly(Body body, double dx, double dy, double dz) {
    LiveItem felt = feel(body, dx, dy, dz);
    mover.fly(body, dx, dy, dz);
    bumped = preferFlat(felt, mover.bumped());
    floor = null;
    drop = 0;
    keepInside(body);
    body.y = Numbers.clamp(body.y, 0, AreaSize.HEIGHT - body.height);
  }

  /** Moves across the ground, then all the way down to the floor, as the original does. */
  void walk(Body body, double dx, double dz, double climb) {
    double startX = body.x;
    double startY = body.y;
    double startZ = body.z;
    // Lifted clear of the margins of markings on the floor, which are trodden on and not bumped.
    body.y += 2 * FLAT_MARGIN;
    body.height -= 2 * FLAT_MARGIN;
    LiveItem felt = feel(body, dx, 0, dz);
    body.y = startY;
    body.height += 2 * FLAT_MARGIN;

    mover.walk(body, dx, dz, climb);
    LiveItem obstacle = mover.bumped();
    if (obstacle != null && isLowPyramid(obstacle, startY + climb)) {
      // The original steps onto any low pyramid, so however steep it is, it must not be a wall.
      mover.fly(body.moveTo(startX, startY, startZ), 0, top(obstacle) - startY, 0);
      mover.walk(body, dx, dz, 0);
      obstacle = mover.bumped();
      mover.drop(body, body.y - startY);
    }
    bumped = preferFlat(felt, obstacle);
    keepInside(body);
    fall(body);
  }

  /** What is within a distance above the body's head, if anything. */
  @Nullable LiveItem overhead(Body body, double distance) {
    return solids.sweep(body, 0, distance, 0, hit) ? hit.item() : null;
  }

  static boolean fitsUnderSky(Body body, double rise) {
    return body.y + body.height + rise <= AreaSize.HEIGHT;
  }

  /**
   * Solids do not block a body that is in them. One that only grazes the body, having just appeared
   * beside it, still must; so the body steps aside to the middle of its cell.
   */
  void stepClear(Body body) {
    double x = body.x;
    double z = body.z;
    if (solids.overlap(body) != null
        && solids.overlap(body.moveTo(Numbers.floor(x) + 0.5, body.y, Numbers.floor(z) + 0.5))
            != null) {
      body.moveTo(x, body.y, z);
    }
  }

  private void fall(Body body) {
    double from = body.y;
    mover.drop(body, Math.max(0, from) + HAIR);
    body.y = Math.max(0, body.y);
    drop = from - body.y;
    // What is under the middle counts, so that brushing the edge of a mine is no death.
    boolean underMiddle = solids.ray(body.x, body.y + HAIR, body.z, 0, -2 * HAIR, 0, hit);
    floor = underMiddle ? hit.item() : mover.floor();
  }

  private @Nullable LiveItem feel(Body body, double dx, double dy, double dz) {
    boolean met = margins.sweep(body, dx, dy, dz, hit);
    return met && hit.item().flat() ? hit.item() : null;
  }

  private static @Nullable LiveItem preferFlat(@Nullable LiveItem flat, @Nullable LiveItem other) {
    return flat != null && (other == null || !flat.script().isEmpty()) ? flat : other;
  }

  private static boolean isLowPyramid(LiveItem item, double reach) {
    return item.item() instanceof Solid solid
        && solid.shape() instanceof Shape.Pyramid
        && top(item) <= reach + HAIR;
  }

  private static double top(LiveItem item) {
    return Point.inCells(item.position().y() + item.size().y());
  }

  private static void keepInside(Body body) {
    body.x = Numbers.clamp(body.x, Player.RADIUS, AreaSize.WIDTH - Player.RADIUS);
    body.z = Numbers.clamp(body.z, Player.RADIUS, AreaSize.WIDTH - Player.RADIUS);
  }
}
