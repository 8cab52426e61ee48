package flatshade.stackmates.ai.paths;

import java.util.List;

/**
 * The first few regions along a way.
 *
 * @param whole whether the last of them is where the way ends
 */
record Corridor(Atlas atlas, List<Region> regions, boolean whole) {
  boolean contains(int place) {
    return regions.contains(atlas.regionOf(place));
  }

  boolean endsAt(int place) {
    return !whole && atlas.regionOf(place).equals(last());
  }

  Region last() {
    return regions.get(regions.size() - 1);
  }
}
