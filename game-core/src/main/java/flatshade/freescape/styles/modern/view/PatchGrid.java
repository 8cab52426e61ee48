package flatshade.freescape.styles.modern.view;

import flatshade.engine.math.Numbers;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Files patches under the squares of ground that they cover, so each meets only its neighbours. */
final class PatchGrid {
  private static final int MOST_SQUARES_A_SIDE = 128;

  /** Faces can be piled by the thousand. Those that come after this much work get no layer. */
  private static final int MOST_WORK = 10_000_000;

  private final List<List<Patch>> squares = new ArrayList<>();
  private final int side;
  private final double low;
  private final double squaresPerCell;
  private int work;

  /** An empty grid, large enough for these patches. */
  PatchGrid(List<Patch> patches) {
    double least = 0;
    double most = 1;
    for (Patch patch : patches) {
      least = Math.min(least, Math.min(patch.west, patch.south));
      most = Math.max(most, Math.max(patch.east, patch.north));
    }
    side = Numbers.clamp(Numbers.floor(Math.sqrt(patches.size()) / 2), 1, MOST_SQUARES_A_SIDE);
    low = least;
    squaresPerCell = side / (most - least);
    for (int i = 0; i < side * side; i++) {
      squares.add(new ArrayList<>());
    }
  }

  /** Files a patch. Gives the one on the highest layer of those that it lies on. */
  @Nullable Patch add(Patch patch) {
    Patch highest = null;
    int west = index(patch.west);
    int east = index(patch.east);
    int north = index(patch.north);
    for (int row = index(patch.south); row <= north && work < MOST_WORK; row++) {
      for (int column = west; column <= east; column++) {
        List<Patch> square = squares.get(row * side + column);
        for (int i = 0; i < square.size(); i++) {
          Patch other = square.get(i);
          if ((highest == null || other.layer > highest.layer) && other.touches(patch)) {
            highest = other;
          }
        }
        square.add(patch);
        work += square.size();
      }
    }
    return highest;
  }

  private int index(double coordinate) {
    return Numbers.clamp(Numbers.floor((coordinate - low) * squaresPerCell), 0, side - 1);
  }
}
