package flatshade.stackmates.ai.paths;

import java.util.Arrays;

/** A binary heap of places by cost. Unlike the library's, it makes no object for an entry. */
final class PlaceQueue {
  private int[] places = new int[256];
  private double[] costs = new double[256];
  private int size;

  void clear() {
    size = 0;
  }

  boolean isEmpty() {
    return size == 0;
  }

  void add(int place, double cost) {
    if (size == places.length) {
      places = Arrays.copyOf(places, size * 2);
      costs = Arrays.copyOf(costs, size * 2);
    }
    int hole = size++;
    while (hole > 0 && costs[(hole - 1) >> 1] > cost) {
      hole = fill(hole, (hole - 1) >> 1);
    }
    places[hole] = place;
    costs[hole] = cost;
  }

  int takeCheapest() {
    int cheapest = places[0];
    size--;
    int hole = 0;
    for (int child = 1; child < size; child = 2 * hole + 1) {
      int least = child + 1 < size && costs[child + 1] < costs[child] ? child + 1 : child;
      if (costs[least] >= costs[size]) {
        break;
      }
      hole = fill(hole, least);
    }
    fill(hole, size);
    return cheapest;
  }

  /** Moves an entry into the hole, and returns the hole that this leaves. */
  private int fill(int hole, int entry) {
    places[hole] = places[entry];
    costs[hole] = costs[entry];
    return entry;
  }
}
