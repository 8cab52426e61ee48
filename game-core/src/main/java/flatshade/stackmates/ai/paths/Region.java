package flatshade.stackmates.ai.paths;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Places in one square of an {@link Atlas}, between any two of which a body can simply walk. */
final class Region {
  /** A way into another region: by a flight, or else by a move with one of the lifts. */
  record Border(Region beyond, int lift, boolean teleports, @Nullable Flight flight) {}

  int[] places = new int[0];

  /** Each side of a place by which it may be left, as {@code place * SIDES + side}. */
  int[] exits = new int[0];

  /** Where those exits led, as of one of the atlas's editions. */
  final List<Border> borders = new ArrayList<>();

  int edition = -1;

  /** The place nearest its centre. */
  int middle;

  /** The search that last reached it, negated once that search has expanded it. */
  int visit;

  double cost;
  @Nullable Region parent;
}
