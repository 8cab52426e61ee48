package flatshade.stackmates.arena;

import flatshade.engine.math.Numbers;
import flatshade.engine.world.LiveItem;
import flatshade.engine.world.Marker;
import flatshade.engine.world.Point;
import flatshade.engine.world.WorldState;
import flatshade.engine.world.text.WorldText;
import java.util.List;

/**
 * The surface of whatever surrounds an arena's ground, as a solid that only floating things meet.
 */
final class Water {
  /** Less than a step below the lowest base, so that any shore on that level can be driven up. */
  private static final double DEPTH = 0.5;

  private static final double THICKNESS = 0.25;

  private Water() {}

  static LiveItem under(List<LiveItem> items, Bounds bounds) {
    double shore = bounds.high();
    for (LiveItem item : items) {
      if (item.item() instanceof Marker marker && marker.kind().keyword().equals("base")) {
        shore = Math.min(shore, Point.inCells(marker.position().y()));
      }
    }
    String text =
        "flatshade 1; rules stackmates; area water { box at"
            + cells(bounds.west(), shore - DEPTH - THICKNESS, bounds.south())
            + " size"
            + cells(bounds.width(), THICKNESS, bounds.depth())
            + " colour grey }";
    return new WorldState(WorldText.parse("water", text)).present().get(0);
  }

  private static String cells(double x, double y, double z) {
    return " " + Numbers.format(x, 3) + " " + Numbers.format(y, 3) + " " + Numbers.format(z, 3);
  }
}
