package flatshade.freescape.games.driller;

import flatshade.engine.math.Numbers;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Point;
import flatshade.engine.world.Shape;
import flatshade.engine.world.Solid;
import flatshade.engine.world.WorldState;
import flatshade.freescape.core.Player;
import flatshade.freescape.core.panel.Notice;
import org.jspecify.annotations.Nullable;

/**
 * Where a rig would stand if the player drilled now.
 *
 * @param x the lowest corner of its box, in cells
 * @param problem why it cannot stand there, or null if it can
 * @param obstacle what is in the way, if that is the problem
 */
public record RigSite(int x, int y, int z, @Nullable Problem problem, @Nullable LiveItem obstacle) {
  /** The rig's box, in cells. */
  public static final int WIDTH = 12;

  public static final int HEIGHT = 23;

  private static final int HALF = WIDTH / 2;
  private static final int LAST_CORNER = 115;

  /** For each eighth of a turn from north, the corner's offset from the player on X. */
  private static final int[] OFFSETS = {-HALF, 0, 0, 0, -HALF, -WIDTH, -WIDTH, -WIDTH};

  /** Why a rig cannot be placed, in the order in which the reasons are checked. */
  public enum Problem {
    NOT_A_SECTOR(Notice.NOT_A_SECTOR, "There is no gas to drill for here"),
    RIG_ALREADY_HERE(Notice.RIG_ALREADY_HERE, "Collect this sector's rig first"),
    IN_JET(Notice.IN_JET, "Only the probe can drill"),
    LOW_ENERGY(Notice.LOW_ENERGY, "Drilling takes 5 energy"),
    NEAR_EDGE(Notice.SITE_UNSUITABLE, "Too near the edge of the sector"),
    NO_GROUND(Notice.SITE_UNSUITABLE, "No level ground under the rig's centre"),
    OBSTRUCTED(Notice.SITE_UNSUITABLE, "Something is in the rig's way");

    final Notice notice;
    private final String explanation;

    Problem(Notice notice, String explanation) {
      this.notice = notice;
      this.explanation = explanation;
    }

    /** Plainer than the panel's message, for a preview to show. */
    public String explanation() {
      return explanation;
    }
  }

  /** The site in front of the player, judged by the lie of the land alone. */
  static RigSite ahead(WorldState state, Player player) {
    int eighth = Numbers.round(player.yaw() / 45) & 7;
    int x = Numbers.floor(player.x()) + OFFSETS[eighth];
    int z = Numbers.floor(player.z()) + OFFSETS[(eighth + 2) & 7];
    int y = Numbers.floor(player.feet() + 0.5);
    if (x < 0 || z < 0 || x > LAST_CORNER || z > LAST_CORNER) {
      return new RigSite(x, y, z, Problem.NEAR_EDGE, null);
    }
    Point low = Point.cells(x, y, z);
    Point centre = Point.cells(x + HALF, y, z + HALF);
    Point high = Point.cells(x + WIDTH, y + HEIGHT, z + WIDTH);
    boolean grounded = y == 0;
    LiveItem obstacle = null;
    for (LiveItem item : state.items(state.area().id())) {
      if (item.visible() && item.item() instanceof Solid solid) {
        grounded |= bears(solid, centre);
        obstacle = obstacle == null && overlaps(solid, low, high) ? item : obstacle;
      }
    }
    if (!grounded) {
      return new RigSite(x, y, z, Problem.NO_GROUND, null);
    }
    return new RigSite(x, y, z, obstacle == null ? null : Problem.OBSTRUCTED, obstacle);
  }

  private static boolean bears(Solid solid, Point centre) {
    Point from = centre.minus(solid.position());
    Point size = solid.size();
    return solid.shape() instanceof Shape.Cuboid
        && from.y() == size.y()
        && (from.x() > 0 && from.x() < size.x())
        && (from.z() > 0 && from.z() < size.z());
  }

  private static boolean overlaps(Solid solid, Point low, Point high) {
    for (int axis = 0; axis < 3; axis++) {
      int start = solid.position().on(axis);
      if (start + solid.size().on(axis) <= low.on(axis) || start >= high.on(axis)) {
        return false;
      }
    }
    return true;
  }
}
