package flatshade.freescape.games.driller;

import flatshade.engine.math.Numbers;
import flatshade.engine.messages.Message;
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
    NOT_A_SECTOR(DrillerNotices.NOT_A_SECTOR, "freescape.driller.site.not-a-sector"),
    RIG_ALREADY_HERE(DrillerNotices.RIG_ALREADY_HERE, "freescape.driller.site.rig-already-here"),
    IN_JET(DrillerNotices.IN_JET, "freescape.driller.site.in-jet"),
    LOW_ENERGY(DrillerNotices.LOW_ENERGY, "freescape.driller.site.low-energy"),
    NEAR_EDGE(DrillerNotices.SITE_UNSUITABLE, "freescape.driller.site.near-edge"),
    NO_GROUND(DrillerNotices.SITE_UNSUITABLE, "freescape.driller.site.no-ground"),
    OBSTRUCTED(DrillerNotices.SITE_UNSUITABLE, "freescape.driller.site.obstructed");

    @SuppressWarnings("ImmutableEnumChecker") // A record of a string.
    final Notice notice;

    private final String explanation;

    Problem(Notice notice, String explanation) {
      this.notice = notice;
      this.explanation = explanation;
    }

    /** Plainer than the panel's message, for a preview to show. */
    public Message explanation() {
      return Message.of(explanation);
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
        grounded |= solid.shape() instanceof Shape.Cuboid && bears(item, centre);
        obstacle = obstacle == null && overlaps(item, low, high) ? item : obstacle;
      }
    }
    if (!grounded) {
      return new RigSite(x, y, z, Problem.NO_GROUND, null);
    }
    return new RigSite(x, y, z, obstacle == null ? null : Problem.OBSTRUCTED, obstacle);
  }

  private static boolean bears(LiveItem solid, Point centre) {
    Point from = centre.minus(solid.position());
    Point size = solid.size();
    return from.y() == size.y()
        && (from.x() > 0 && from.x() < size.x())
        && (from.z() > 0 && from.z() < size.z());
  }

  private static boolean overlaps(LiveItem solid, Point low, Point high) {
    for (int axis = 0; axis < 3; axis++) {
      int start = solid.position().on(axis);
      if (start + solid.size().on(axis) <= low.on(axis) || start >= high.on(axis)) {
        return false;
      }
    }
    return true;
  }
}
