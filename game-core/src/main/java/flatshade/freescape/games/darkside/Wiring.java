package flatshade.freescape.games.darkside;

import java.util.ArrayList;
import java.util.List;

/**
 * Which towers feed each tower. Where the game keeps this is not known. These are the links that
 * the ScummVM project lists, and marks as partly unchecked; some run one way only.
 */
final class Wiring {
  /** A tower's area and index, then the area and index of each that feeds it. */
  private static final int[][] TOWERS = {
    {1, 0},
    {4, 0, 1, 0, 10, 0},
    {5, 0, 12, 0, 12, 1},
    {8, 0, 10, 0, 18, 0},
    {8, 1},
    {10, 0, 4, 0, 18, 1},
    {10, 1, 8, 0, 11, 0, 16, 0},
    {10, 2},
    {11, 0},
    {11, 1, 10, 0, 12, 0},
    {12, 0, 5, 0, 11, 1},
    {12, 1, 5, 0, 13, 0},
    {12, 2},
    {13, 0, 12, 1, 13, 1},
    {13, 1},
    {14, 0},
    {14, 1, 14, 0, 14, 2},
    {14, 2, 14, 1, 18, 0},
    {16, 0, 10, 1, 18, 0},
    {16, 1, 10, 2, 18, 1},
    {17, 0, 12, 2, 18, 1},
    {17, 1},
    {17, 2, 17, 1, 18, 1},
    {18, 0, 8, 1, 14, 2, 16, 0},
    {18, 1, 10, 0, 16, 1, 17, 0, 17, 2},
  };

  /** One of an area's towers. */
  record Site(int area, int index) {}

  private Wiring() {}

  static int count() {
    return TOWERS.length;
  }

  /** None for a tower that the list lacks. */
  static List<Site> feeding(Site site) {
    List<Site> feeds = new ArrayList<>();
    for (int[] tower : TOWERS) {
      for (int at = 2;
          at < tower.length && tower[0] == site.area && tower[1] == site.index;
          at += 2) {
        feeds.add(new Site(tower[at], tower[at + 1]));
      }
    }
    return feeds;
  }
}
