package flatshade.stackmates.state;

import flatshade.engine.math.Numbers;
import flatshade.stackmates.arena.Bounds;
import flatshade.stackmates.content.VehicleType;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Files entities under squares of ground, so that a search meets only neighbours. */
public final class Grid {
  static final int OUTSIDE = -1;

  private static final double SQUARES_PER_CELL = 0.4;

  /** Nothing that is filed is wider than this from its centre. */
  private static final double WIDEST = VehicleType.WIDEST;

  private final Bounds bounds;
  private final int columns;
  private final int rows;
  private final @Nullable Entity[] firsts;

  Grid(Bounds bounds) {
    this.bounds = bounds;
    columns = (int) (bounds.width() * SQUARES_PER_CELL) + 1;
    rows = (int) (bounds.depth() * SQUARES_PER_CELL) + 1;
    firsts = new Entity[columns * rows];
  }

  /** Files an entity where it now is, whether or not it was filed before. */
  public void file(Entity entity) {
    int square = row(entity.z) * columns + column(entity.x);
    if (square == entity.square) {
      return;
    }
    remove(entity);
    entity.filed = true;
    Entity first = firsts[square];
    if (first != null) {
      first.previousInSquare = entity;
    }
    entity.nextInSquare = first;
    entity.square = square;
    firsts[square] = entity;
  }

  public void remove(Entity entity) {
    entity.filed = false;
    if (entity.square == OUTSIDE) {
      return;
    }
    Entity next = entity.nextInSquare;
    Entity previous = entity.previousInSquare;
    if (next != null) {
      next.previousInSquare = previous;
    }
    if (previous != null) {
      previous.nextInSquare = next;
    } else {
      firsts[entity.square] = next;
    }
    entity.nextInSquare = null;
    entity.previousInSquare = null;
    entity.square = OUTSIDE;
  }

  /**
   * Replaces a list's contents with the entities whose edge is within range of a point. They come
   * in order of id, so that the answer does not depend on how they were filed.
   */
  public void search(double x, double z, double range, List<Entity> found) {
    found.clear();
    double reach = range + WIDEST;
    int firstColumn = column(x - reach);
    int lastColumn = column(x + reach);
    int lastRow = row(z + reach);
    for (int row = row(z - reach); row <= lastRow; row++) {
      for (int column = firstColumn; column <= lastColumn; column++) {
        for (Entity each = firsts[row * columns + column]; each != null; each = each.nextInSquare) {
          double dx = each.x - x;
          double dz = each.z - z;
          double limit = range + each.radius;
          if (dx * dx + dz * dz <= limit * limit) {
            insertById(each, found);
          }
        }
      }
    }
  }

  private int column(double x) {
    return (int) Numbers.clamp((x - bounds.west()) * SQUARES_PER_CELL, 0.0, columns - 1.0);
  }

  private int row(double z) {
    return (int) Numbers.clamp((z - bounds.south()) * SQUARES_PER_CELL, 0.0, rows - 1.0);
  }

  private static void insertById(Entity entity, List<Entity> found) {
    int place = found.size();
    found.add(entity);
    for (; place > 0 && found.get(place - 1).id > entity.id; place--) {
      found.set(place, found.get(place - 1));
    }
    found.set(place, entity);
  }

  /** Forgets every link, and files those entities that are marked as filed. */
  void refill(List<Entity> entities) {
    Arrays.fill(firsts, null);
    for (Entity entity : entities) {
      entity.square = OUTSIDE;
      entity.nextInSquare = null;
      entity.previousInSquare = null;
      if (entity.filed) {
        file(entity);
      }
    }
  }
}
