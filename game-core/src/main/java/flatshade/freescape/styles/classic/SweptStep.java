package flatshade.freescape.styles.classic;

import static flatshade.engine.world.Point.CELL;

import flatshade.engine.world.LiveItem;
import flatshade.freescape.core.AreaSize;
import flatshade.freescape.styles.classic.Obstacles.Box;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One step of a body that has width, swept along a level line. It ends at whichever comes first of
 * its target, a wall and the brink of the floor. Points are the feet, as X, Y, Z in world units.
 */
final class SweptStep {
  private static final int X = 0;
  private static final int Y = 1;
  private static final int Z = 2;
  private static final int RADIUS = 10;

  /** A wall that is met puts the body back by this much more, or if it is low, on by this much. */
  private static final int RECOIL = RADIUS + 1;

  private static final int AREA_WIDTH = AreaSize.WIDTH * CELL;

  /** Open ground goes on beyond an area, as far as these. */
  private static final int FARTHEST_BELOW = -384 * CELL;

  private static final int FARTHEST_ABOVE = 508 * CELL;

  /** Where the body meets a side of a box that lies across an axis. */
  @SuppressWarnings("ArrayRecordComponent") // Contacts are never compared.
  private record Contact(Box box, int axis, int[] point) {}

  private final List<Box> boxes;
  private final int height;
  private final int[] start;
  private final int[] target;
  private @Nullable Box floor;

  /** Where the step ends. */
  int[] end;

  @Nullable LiveItem touched;
  boolean blocked;

  /** In cells. */
  int climbed;

  int dropped;

  /** The body's height is in cells. */
  SweptStep(List<Box> boxes, int height, int[] start, int[] target) {
    this.boxes = boxes;
    this.height = height * CELL;
    this.start = start;
    this.target = target;
    end = start.clone();
  }

  /** How many cells a body drops from where it stands. Any part of it can rest on an edge. */
  static int dropFrom(List<Box> boxes, int[] feet) {
    int top = 0;
    for (Box box : boxes) {
      if (box.to(Y) <= feet[Y]
          && reaches(box, X, feet[X], feet[X])
          && reaches(box, Z, feet[Z], feet[Z])) {
        top = Math.max(top, box.to(Y));
      }
    }
    return inArea(feet) ? (feet[Y] - top) / CELL : feet[Y] / CELL;
  }

  /** The limits are the highest step up and the longest harmless drop, in cells. */
  void make(int climbLimit, int fallLimit) {
    if (Math.min(target[X], target[Z]) < FARTHEST_BELOW
        || Math.max(target[X], target[Z]) >= FARTHEST_ABOVE) {
      return;
    }
    if (!inArea(start)) {
      end = target.clone();
      return;
    }
    int[] brink = findBrink();
    Contact wall = findWall();
    touched = wall == null ? null : wall.box.item();
    if (brink != null && distance(brink) < distance(wall == null ? target : wall.point)) {
      end = new int[] {brink[X], floorHeight(), brink[Z]};
      dropped = (start[Y] - end[Y]) / CELL;
      touched = dropped > fallLimit ? touched : floorItem();
    } else if (wall == null) {
      end = target.clone();
      touched = floorItem();
    } else {
      meet(wall, climbLimit);
    }
  }

  private void meet(Contact wall, int climbLimit) {
    int[] onTop = wall.point.clone();
    onTop[wall.axis] += heading(wall.axis) * RECOIL;
    onTop[Y] = wall.box.to(Y);
    int rise = (onTop[Y] - start[Y]) / CELL;
    blocked = rise > climbLimit || !hasRoom(onTop);
    if (blocked) {
      end = wall.point.clone();
      end[wall.axis] -= heading(wall.axis) * RECOIL;
    } else {
      end = onTop;
      climbed = rise;
    }
  }

  private boolean hasRoom(int[] feet) {
    for (Box box : boxes) {
      if (covers(box, feet) && box.from(Y) < feet[Y] + height && feet[Y] < box.to(Y)) {
        return false;
      }
    }
    return true;
  }

  /**
   * Follows the line from one floor to the next. Gives the first place with nothing underfoot, or
   * null if there is none, and leaves in {@link #floor} what lies below there or below the target.
   */
  private int @Nullable [] findBrink() {
    int[] place = start;
    for (int crossed = 0; crossed <= boxes.size(); crossed++) {
      Box under = lookBelow(place);
      if (floorHeight() < start[Y]) {
        return place;
      }
      if (under == null) {
        return null;
      }
      if (covers(under, target) && target[X] != under.from(X) && target[Z] != under.from(Z)) {
        lookBelow(target);
        return null;
      }
      place = beyond(under);
    }
    return null;
  }

  /** Where the body is first wholly clear of a floor. */
  private int[] beyond(Box box) {
    int[] place = crossing(X, heading(X) < 0 ? box.from(X) : box.to(X));
    int axis = X;
    if (heading(X) == 0 || (heading(Z) != 0 && !within(box, Z, place[Z], 0))) {
      axis = Z;
      place = crossing(Z, heading(Z) < 0 ? box.from(Z) : box.to(Z));
    }
    place[axis] += heading(axis) * RADIUS;
    return place;
  }

  /** Finds the highest box below a place. A marking beats the floor that it is painted on. */
  private @Nullable Box lookBelow(int[] place) {
    floor = null;
    for (Box box : boxes) {
      int above = box.to(Y) - floorHeight();
      if (box.to(Y) <= start[Y]
          && covers(box, place)
          && (above > 0 || (above == 0 && box.flat()))) {
        floor = box;
      }
    }
    return floor;
  }

  private int floorHeight() {
    return floor == null ? 0 : floor.to(Y);
  }

  private @Nullable LiveItem floorItem() {
    return floor == null ? null : floor.item();
  }

  private @Nullable Contact findWall() {
    Contact nearest = null;
    for (Box box : boxes) {
      Contact contact = contactWith(box);
      if (contact != null
          && (nearest == null
              ? distance(contact.point) <= distance(target)
              : precedes(contact, nearest))) {
        nearest = contact;
      }
    }
    return nearest;
  }

  /** Of two that are as near, a flat one wins, as a door must over its wall; then the taller. */
  private boolean precedes(Contact one, Contact other) {
    int further = distance(one.point) - distance(other.point);
    if (further != 0) {
      return further < 0;
    }
    return one.box.flat() == other.box.flat() ? one.box.to(Y) > other.box.to(Y) : one.box.flat();
  }

  private @Nullable Contact contactWith(Box box) {
    if (box.from(Y) >= start[Y] + height
        || box.to(Y) <= start[Y]
        || !reaches(box, X, start[X], target[X])
        || !reaches(box, Z, start[Z], target[Z])) {
      return null;
    }
    for (int axis = X; axis <= Z; axis += Z) {
      int side = heading(axis) < 0 ? box.to(axis) + RADIUS : box.from(axis) - RADIUS;
      if (heading(axis) == 0
          || side <= Math.min(start[axis], target[axis]) - (RADIUS - 1)
          || side > Math.max(start[axis], target[axis]) + (RADIUS - 1)) {
        continue;
      }
      int other = Z - axis;
      int[] point = crossing(axis, side);
      if (within(box, other, point[other], RADIUS)) {
        return new Contact(box, axis, point);
      }
      if (heading(other) == (point[other] < box.from(other) ? -1 : 1)) {
        // Already past it, and going away.
        return null;
      }
    }
    return null;
  }

  /** The point of the line that has this value on an axis. */
  private int[] crossing(int axis, int value) {
    int other = Z - axis;
    int[] point = start.clone();
    point[axis] = value;
    point[other] +=
        FixedPoint.scale(
            value - start[axis], target[other] - start[other], target[axis] - start[axis]);
    return point;
  }

  private int heading(int axis) {
    return Integer.compare(target[axis], start[axis]);
  }

  private int distance(int[] point) {
    return Math.abs(point[X] - start[X]) + Math.abs(point[Z] - start[Z]);
  }

  /** Whether a body that goes from one value to another on an axis overlaps a box on it. */
  private static boolean reaches(Box box, int axis, int from, int to) {
    return box.from(axis) < Math.max(from, to) + RADIUS - 1
        && Math.min(from, to) - (RADIUS - 1) < box.to(axis);
  }

  private static boolean within(Box box, int axis, int value, int margin) {
    return value >= box.from(axis) - margin && value < box.to(axis) + margin;
  }

  private static boolean covers(Box box, int[] place) {
    return place[X] >= box.from(X)
        && place[X] <= box.to(X)
        && place[Z] >= box.from(Z)
        && place[Z] <= box.to(Z);
  }

  private static boolean inArea(int[] place) {
    return Math.min(place[X], place[Z]) >= 0 && Math.max(place[X], place[Z]) < AREA_WIDTH;
  }
}
