package flatshade.engine.collision;

import flatshade.engine.math.Numbers;
import java.util.ArrayList;
import java.util.List;

/**
 * Files colliders under the squares of ground that they cover, so a query meets only neighbours.
 */
final class ColliderGrid {
  private static final int MOST_SQUARES_A_SIDE = 64;

  /** Solids piled on one another each cover most squares, so the grid coarsens to stay small. */
  private static final int MOST_SQUARES_A_COLLIDER = 64;

  private final int side;
  private final double west;
  private final double south;
  private final double squaresPerCell;
  private final Collider[][] squares;
  private int searches;

  /** How many colliders the latest search looked at. */
  int met;

  ColliderGrid(List<Collider> colliders) {
    double lowX = Double.MAX_VALUE;
    double lowZ = Double.MAX_VALUE;
    double highX = -Double.MAX_VALUE;
    double highZ = -Double.MAX_VALUE;
    for (Collider collider : colliders) {
      lowX = Math.min(lowX, collider.shape.low(0));
      lowZ = Math.min(lowZ, collider.shape.low(2));
      highX = Math.max(highX, collider.shape.high(0));
      highZ = Math.max(highZ, collider.shape.high(2));
    }
    double span = Math.max(1, Math.max(highX - lowX, highZ - lowZ));
    side = squaresASide(colliders, span);
    west = lowX;
    south = lowZ;
    squaresPerCell = side / span;
    squares = file(colliders);
  }

  private static int squaresASide(List<Collider> colliders, double span) {
    int side =
        Numbers.clamp(Numbers.floor(2 * Math.sqrt(colliders.size())), 1, MOST_SQUARES_A_SIDE);
    while (side > 1
        && entries(colliders, side / span) > MOST_SQUARES_A_COLLIDER * colliders.size()) {
      side /= 2;
    }
    return side;
  }

  /** About how many entries a grid of this fineness would hold. */
  private static double entries(List<Collider> colliders, double squaresPerCell) {
    double entries = 0;
    for (Collider collider : colliders) {
      Convex shape = collider.shape;
      entries +=
          ((shape.high(0) - shape.low(0)) * squaresPerCell + 1)
              * ((shape.high(2) - shape.low(2)) * squaresPerCell + 1);
    }
    return entries;
  }

  private Collider[][] file(List<Collider> colliders) {
    List<List<Collider>> lists = new ArrayList<>();
    for (int i = 0; i < side * side; i++) {
      lists.add(new ArrayList<>());
    }
    for (Collider collider : colliders) {
      Convex shape = collider.shape;
      for (int row = row(shape.low(2)); row <= row(shape.high(2)); row++) {
        for (int column = column(shape.low(0)); column <= column(shape.high(0)); column++) {
          lists.get(row * side + column).add(collider);
        }
      }
    }
    Collider[][] filed = new Collider[lists.size()][];
    for (int i = 0; i < filed.length; i++) {
      filed[i] = lists.get(i).toArray(new Collider[0]);
    }
    return filed;
  }

  /** Appends each collider that reaches into a box once, and gives the new count. */
  int search(
      double lowX,
      double lowY,
      double lowZ,
      double highX,
      double highY,
      double highZ,
      Collider[] found,
      int count) {
    int total = count;
    met = 0;
    int search = ++searches;
    int firstColumn = column(lowX);
    int lastColumn = column(highX);
    int lastRow = row(highZ);
    for (int row = row(lowZ); row <= lastRow; row++) {
      for (int column = firstColumn; column <= lastColumn; column++) {
        for (Collider collider : squares[row * side + column]) {
          if (collider.lastSearch != search) {
            collider.lastSearch = search;
            met++;
            if (!collider.isClearOf(lowX, lowY, lowZ, highX, highY, highZ)) {
              found[total++] = collider;
            }
          }
        }
      }
    }
    return total;
  }

  private int column(double x) {
    return (int) Numbers.clamp((x - west) * squaresPerCell, 0.0, side - 1.0);
  }

  private int row(double z) {
    return (int) Numbers.clamp((z - south) * squaresPerCell, 0.0, side - 1.0);
  }
}
