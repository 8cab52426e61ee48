package flatshade.freescape.styles.classic;

import static flatshade.engine.world.Point.CELL;

import flatshade.engine.world.LiveItem;
import flatshade.freescape.core.AreaSize;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One move along a straight line, taken a cell boundary at a time as far as the first obstacle.
 * Points are X, Y, Z in world units.
 */
final class Move {
  /**
   * A body that walks; lengths are in cells.
   *
   * @param feelsGround whether it touches what lies at height 0
   */
  record Walker(int height, int climb, boolean feelsGround) {}

  private static final int X = 0;
  private static final int Y = 1;
  private static final int Z = 2;
  private static final int[] AXIS_ORDER = {X, Z, Y};
  private static final int[] LAST_CELL = {
    AreaSize.WIDTH - 1, AreaSize.HEIGHT - 1, AreaSize.WIDTH - 1
  };
  private static final int[] UP = {0, 1, 0};
  private static final int[] DOWN = {0, -1, 0};

  /** How near a wall the player may come, in world units. */
  private static final int MARGIN = 10;

  private final Obstacles obstacles;
  private final @Nullable Walker walker;
  private final int[] start;
  private final int[] delta = new int[3];
  private final int[] cell = new int[3];
  private final int[] goal = new int[3];

  /** Where the move ends. */
  final int[] end;

  @Nullable LiveItem touched;
  boolean blocked;

  /** In cells. */
  int climbed;

  int dropped;

  /** With no walker the move is a flight. A walk is made by the feet. */
  Move(Obstacles obstacles, @Nullable Walker walker, int[] start, int[] target) {
    this.obstacles = obstacles;
    this.walker = walker;
    this.start = start;
    end = target.clone();
    for (int axis = 0; axis < 3; axis++) {
      delta[axis] = target[axis] - start[axis];
      cell[axis] = start[axis] >> FixedPoint.SHIFT;
      goal[axis] = target[axis] >> FixedPoint.SHIFT;
    }
  }

  void make() {
    if (!follow()) {
      for (int axis = 0; axis < 3; axis++) {
        // The boundary that the move stopped at belongs to the next cell up.
        end[axis] -= end[axis] >> FixedPoint.SHIFT == cell[axis] ? 0 : 1;
      }
    }
    keepMargin();
  }

  /** Whether a flight gets exactly to its target, as a line of sight must. */
  boolean arrives() {
    int[] target = end.clone();
    follow();
    return Arrays.equals(end, target);
  }

  /** Lets a walker drop where it stands. */
  void fall() {
    boolean feelsGround = walker != null && walker.feelsGround;
    while ((cell[Y] > 0 || feelsGround) && !touch(cell[Y], DOWN) && cell[Y] > 0) {
      cell[Y]--;
      end[Y] -= CELL;
      dropped++;
    }
  }

  /** False if the move was cut short. */
  private boolean follow() {
    int[] direction = new int[3];
    int[] point = new int[3];
    while (findCrossing(direction, point)) {
      if (!staysInArea(direction) || !cross(direction)) {
        System.arraycopy(point, 0, end, 0, 3);
        return false;
      }
      if (climbed > 0 || dropped > 0) {
        end[X] = point[X];
        end[Z] = point[Z];
        return false;
      }
    }
    return true;
  }

  /**
   * Finds the next boundary on the line. Unlike the original this leaves out axes that have
   * arrived, which is what made it overshoot or hang.
   */
  private boolean findCrossing(int[] direction, int[] point) {
    for (int i = 0; i < 3; i++) {
      int axis = AXIS_ORDER[i];
      if (heading(axis) == 0) {
        continue;
      }
      int run = boundary(axis) - start[axis];
      for (int other = 0; other < 3; other++) {
        point[other] =
            start[other] + (other == axis ? run : FixedPoint.scale(run, delta[other], delta[axis]));
        direction[other] = other == axis ? heading(axis) : 0;
      }
      if (comesFirst(i, direction, point)) {
        return true;
      }
    }
    return false;
  }

  /** Also adds to the direction any later axis that crosses at the same point. */
  private boolean comesFirst(int rank, int[] direction, int[] point) {
    for (int i = rank + 1; i < 3; i++) {
      int axis = AXIS_ORDER[i];
      if (heading(axis) != 0 && point[axis] == boundary(axis)) {
        direction[axis] = heading(axis);
      } else if (heading(axis) != 0 && point[axis] >> FixedPoint.SHIFT != cell[axis]) {
        return false;
      }
    }
    return true;
  }

  private int heading(int axis) {
    return Integer.compare(goal[axis], cell[axis]);
  }

  private int boundary(int axis) {
    return CELL * (heading(axis) > 0 ? cell[axis] + 1 : cell[axis]);
  }

  private boolean staysInArea(int[] direction) {
    for (int axis = 0; axis < 3; axis++) {
      int next = cell[axis] + direction[axis];
      if (direction[axis] < 0 ? next < 0 : direction[axis] > 0 && next > LAST_CELL[axis]) {
        return false;
      }
    }
    return true;
  }

  private boolean cross(int[] direction) {
    blocked = walker == null ? touch(cell[Y], direction) : !climb(walker, direction);
    if (blocked) {
      return false;
    }
    for (int axis = 0; axis < 3; axis++) {
      cell[axis] += direction[axis];
    }
    if (walker != null) {
      fall();
    }
    return true;
  }

  /** Looks up the next column for a gap as tall as the body, and steps up into it. */
  private boolean climb(Walker body, int[] direction) {
    int lift = 0;
    for (int up = 0; ; up++) {
      if (touch(cell[Y] + up, direction)) {
        lift = up + 1;
      }
      if (up + 1 - lift == body.height) {
        break;
      }
      if (lift > body.climb
          || cell[Y] + up == LAST_CELL[Y]
          || obstacles.hit(cell[X], cell[Y] + up, cell[Z], UP) != null) {
        return false;
      }
    }
    climbed = lift;
    cell[Y] += lift;
    end[Y] += CELL * lift;
    return true;
  }

  private boolean touch(int height, int[] direction) {
    LiveItem hit = obstacles.hit(cell[X], height, cell[Z], direction);
    touched = hit == null ? touched : hit;
    return hit != null;
  }

  private void keepMargin() {
    int[] direction = new int[3];
    for (int up = 0; up < (walker == null ? 1 : walker.height); up++) {
      for (int axis = 0; axis < 3; axis++) {
        int inCell = end[axis] & (CELL - 1);
        direction[axis] = inCell < MARGIN ? -1 : inCell >= CELL - MARGIN ? 1 : 0;
      }
      LiveItem hit = obstacles.hit(cell[X], cell[Y] + up, cell[Z], direction);
      for (int axis = 0; axis < 3 && hit != null; axis++) {
        if (direction[axis] != 0) {
          end[axis] = (end[axis] & -CELL) + (direction[axis] < 0 ? MARGIN : CELL - MARGIN);
        }
      }
      touched = touched == null ? hit : touched;
    }
  }
}
