package flatshade.engine.collision;

import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Point;
import flatshade.engine.world.Solid;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The solids of one area, ready for queries. It follows their visibility by itself; make a new one
 * for each area entered. Whatever a body starts inside does not block it, so it can always leave.
 */
public final class CollisionSpace {
  /** Hits closer together than this share of a move count as one moment. */
  private static final double SAME_MOMENT = 1e-9;

  private final double flatMargin;
  private final boolean onlyAtRest;
  private final ColliderGrid grid;

  /** Items that can move and so are in no grid, and then the latest search's finds. */
  private final Collider[] nearby;

  private final int mobileCount;
  private final Body point = new Body(0, 0);
  private final Body relative = new Body(0, 0);
  private final Hit trial = new Hit();
  private double effort;

  /** The items are usually {@link flatshade.engine.world.WorldState#present}. */
  public CollisionSpace(List<LiveItem> items) {
    flatMargin = 0;
    onlyAtRest = false;
    nearby = new Collider[items.size()];
    List<Collider> fixed = new ArrayList<>();
    int mobile = 0;
    for (int i = 0; i < items.size(); i++) {
      LiveItem item = items.get(i);
      if (item.item() instanceof Solid solid) {
        Collider collider = new Collider(item, solid, i);
        if (item.mobile()) {
          nearby[mobile++] = collider;
        } else {
          fixed.add(collider);
        }
      }
    }
    mobileCount = mobile;
    grid = new ColliderGrid(fixed);
  }

  private CollisionSpace(CollisionSpace solids, double flatMargin, boolean onlyAtRest) {
    this.onlyAtRest = onlyAtRest;
    this.flatMargin = flatMargin;
    grid = solids.grid;
    nearby = solids.nearby;
    mobileCount = solids.mobileCount;
  }

  /**
   * The same solids with flat shapes so much thicker to a body, so that a door is met before the
   * wall or slope behind it at any speed and angle.
   */
  public CollisionSpace withFlatMargin(double margin) {
    return new CollisionSpace(this, margin, onlyAtRest);
  }

  /** The same solids but for any that are under way, on which no route can be planned. */
  public CollisionSpace atRest() {
    return new CollisionSpace(this, flatMargin, true);
  }

  /** Finds the first solid in the way of a move, drawn or not. The body itself is not moved. */
  public boolean sweep(Body body, double dx, double dy, double dz, Hit hit) {
    return sweep(body, flatMargin, dx, dy, dz, hit);
  }

  /** Finds the first solid, drawn or not, between a point and that point plus a step. */
  public boolean ray(double x, double y, double z, double dx, double dy, double dz, Hit hit) {
    return sweep(point.moveTo(x, y, z), 0, dx, dy, dz, hit);
  }

  /** A solid that the body is inside, if any. Resting against one is not being inside it. */
  public @Nullable LiveItem overlap(Body body) {
    int count = search(body, 0, 0, 0, 0);
    Collider best = null;
    for (int i = 0; i < count; i++) {
      Collider collider = nearby[i];
      if (test(collider, body, 0, 0, 0, 0) == Convex.Outcome.STARTED_INSIDE
          && (best == null || collider.beats(best))) {
        best = collider;
      }
    }
    return best == null ? null : best.item;
  }

  /** Whether the body is inside one solid that can move. */
  public boolean overlaps(Body body, LiveItem mobile) {
    for (int i = 0; i < mobileCount; i++) {
      if (nearby[i].item.equals(mobile)) {
        return test(nearby[i], body, 0, 0, 0, 0) == Convex.Outcome.STARTED_INSIDE;
      }
    }
    return false;
  }

  /** The queries so far plus the solids that they met, for callers that ration their work. */
  public double effort() {
    return effort;
  }

  private boolean sweep(Body body, double margin, double dx, double dy, double dz, Hit hit) {
    hit.clear();
    int count = search(body, margin, dx, dy, dz);
    Collider best = null;
    for (int i = 0; i < count; i++) {
      Collider collider = nearby[i];
      Convex.Outcome outcome = test(collider, body, collider.flat ? margin : 0, dx, dy, dz);
      if (outcome == Convex.Outcome.STARTED_INSIDE && collider.flat && margin > 0) {
        // Put down within a door's margin, a body must still be able to touch the door.
        outcome = test(collider, body, 0, dx, dy, dz);
      }
      if (outcome == Convex.Outcome.HIT && (best == null || comesFirst(collider, best, hit))) {
        best = collider;
        hit.item = collider.item;
        hit.set(trial.fraction, trial.normalX, trial.normalY, trial.normalZ);
      }
    }
    return best != null;
  }

  private boolean comesFirst(Collider collider, Collider best, Hit bestHit) {
    double lead = bestHit.fraction - trial.fraction;
    return lead > SAME_MOMENT || (lead > -SAME_MOMENT && collider.beats(best));
  }

  private int search(Body body, double margin, double dx, double dy, double dz) {
    double reach = body.radius + margin;
    int count =
        grid.search(
            body.x - reach + (dx < 0 ? dx : 0),
            body.y - margin + (dy < 0 ? dy : 0),
            body.z - reach + (dz < 0 ? dz : 0),
            body.x + reach + (dx > 0 ? dx : 0),
            body.y + body.height + margin + (dy > 0 ? dy : 0),
            body.z + reach + (dz > 0 ? dz : 0),
            nearby,
            mobileCount);
    effort += 1 + mobileCount + grid.met;
    return count;
  }

  private Convex.Outcome test(
      Collider collider, Body body, double margin, double dx, double dy, double dz) {
    if (!collider.item.visible() || (onlyAtRest && collider.item.underWay())) {
      return Convex.Outcome.MISSED;
    }
    if (collider.item.turned()) {
      double reach = margin + Math.abs(dx) + Math.abs(dy) + Math.abs(dz);
      return body.isNear(collider.item, reach)
          ? collider.turnedShape().sweep(body, margin, dx, dy, dz, trial)
          : Convex.Outcome.MISSED;
    }
    Body seen = collider.item.mobile() ? relativeTo(collider.item.offset(), body) : body;
    return collider.shape.sweep(seen, margin, dx, dy, dz, trial);
  }

  private Body relativeTo(Point offset, Body body) {
    relative.radius = body.radius;
    relative.height = body.height;
    return relative.moveTo(
        body.x - Point.inCells(offset.x()),
        body.y - Point.inCells(offset.y()),
        body.z - Point.inCells(offset.z()));
  }
}
