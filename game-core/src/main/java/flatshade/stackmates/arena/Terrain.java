package flatshade.stackmates.arena;

import flatshade.engine.collision.CollisionSpace;
import flatshade.engine.collision.Hit;
import flatshade.engine.state.Cache;
import flatshade.engine.state.Fixed;
import flatshade.engine.world.Entrance;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Point;
import flatshade.engine.world.WorldState;
import flatshade.stackmates.content.Measures;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An arena's solids as they now stand: where the ground is, and what is in plain sight. */
public final class Terrain {
  /** Entities are round, but meet walls as a box that is this share of their radius. */
  public static final double BOX_SHARE = 0.85;

  /** What {@link #groundAt} gives over the void. */
  public static final double NO_GROUND = Double.NEGATIVE_INFINITY;

  private final WorldState world;
  private final Bounds bounds;
  @Cache private final CollisionSpace space;
  @Fixed private final List<LiveItem> entrances = new ArrayList<>();
  @Fixed private final List<Belt> belts;
  @Cache private final Hit hit = new Hit();

  @Cache private @Nullable Terrain afloat;

  public Terrain(WorldState world, Bounds bounds) {
    this(world, bounds, world.present());
  }

  private Terrain(WorldState world, Bounds bounds, List<LiveItem> solids) {
    this.world = world;
    this.bounds = bounds;
    space = new CollisionSpace(solids);
    belts = Belt.among(world.present());
    for (LiveItem item : world.present()) {
      if (item.item() instanceof Entrance) {
        entrances.add(item);
      }
    }
  }

  /** Which solids and props are there now. Scripts change it; nothing else may. */
  public WorldState world() {
    return world;
  }

  /** The same arena to something that floats, for which the water is one more floor. */
  public Terrain afloat() {
    if (afloat == null) {
      List<LiveItem> solids = new ArrayList<>(world.present());
      solids.add(Water.under(world.present(), bounds));
      afloat = new Terrain(world, bounds, solids);
    }
    return afloat;
  }

  public Bounds bounds() {
    return bounds;
  }

  /** The middle of the cell where a GOTO to this entrance comes out, if there is such a one. */
  public @Nullable Place entrance(int id) {
    for (LiveItem item : entrances) {
      if (item.id() == id && item.item() instanceof Entrance entrance) {
        Point corner = item.position();
        return new Place(
            Point.inCells(corner.x()) + 0.5,
            Point.inCells(corner.y()),
            Point.inCells(corner.z()) + 0.5,
            entrance.yaw(),
            0);
      }
    }
    return null;
  }

  /** The solids themselves, for planning routes. Bases and pads are not among them. */
  public CollisionSpace space() {
    return space;
  }

  /** The height of the first surface at or under a point, or {@link #NO_GROUND}. */
  public double groundAt(double x, double fromY, double z) {
    double depth = fromY - bounds.low() + 1;
    return depth > 0 && space.ray(x, fromY, z, 0, -depth, 0, hit)
        ? fromY - depth * hit.fraction
        : NO_GROUND;
  }

  /** The same, or a height of the caller's over the void. */
  public double groundOr(double overVoid, double x, double fromY, double z) {
    double ground = groundAt(x, fromY, z);
    return ground == NO_GROUND ? overVoid : ground;
  }

  public List<Belt> belts() {
    return belts;
  }

  /** The running belt that feet at a point stand on, if any. */
  public @Nullable Belt beltUnder(double x, double y, double z) {
    for (int i = 0; i < belts.size(); i++) {
      if (belts.get(i).carries(x, y, z)) {
        return belts.get(i);
      }
    }
    return null;
  }

  /** The first solid under feet at a point, if it is one that can move. */
  public @Nullable LiveItem deckUnder(double x, double y, double z) {
    boolean found =
        !world.animations().isEmpty() && groundAt(x, y + Measures.STEP_HEIGHT, z) != NO_GROUND;
    return found && hit.item().mobile() ? hit.item() : null;
  }

  /** Whether no solid lies between two points. */
  public boolean isClear(double x, double y, double z, double toX, double toY, double toZ) {
    return !space.ray(x, y, z, toX - x, toY - y, toZ - z, hit);
  }
}
