package flatshade.freescape.map;

import flatshade.engine.world.Area;
import flatshade.engine.world.Item;
import flatshade.engine.world.Point;
import flatshade.freescape.core.Doorways;
import java.util.ArrayList;
import java.util.List;

/** The floors of one area, told from the heights of the doors in its walls. */
final class Storeys {
  /** Doors nearer in height than a standing player is tall, times the scale, share a floor. */
  private static final int LEAST_GAP = 2;

  private final List<Integer> sills = new ArrayList<>();
  private final int leastGap;

  Storeys(Area area) {
    leastGap = LEAST_GAP * area.scale();
    List<Integer> heights = new ArrayList<>();
    for (Item item : area.items()) {
      if (Doorways.isWalkedThrough(item) && item.size().y() > 0) {
        heights.add(item.position().y() / Point.CELL);
      }
    }
    heights.sort((one, other) -> one - other);
    for (int height : heights) {
      if (sills.isEmpty() || height - sills.get(sills.size() - 1) > leastGap) {
        sills.add(height);
      }
    }
  }

  /** From 0. A gap between doors that is twice the least is two floors, and so on. */
  int at(int height) {
    int least = Integer.MAX_VALUE;
    for (int i = 1; i < sills.size(); i++) {
      least = Math.min(least, sills.get(i) - sills.get(i - 1));
    }
    int storey = 0;
    for (int i = 1; i < sills.size() && height >= sills.get(i) - leastGap / 2; i++) {
      storey += (sills.get(i) - sills.get(i - 1) + least / 10) / least;
    }
    return storey;
  }
}
