package flatshade.web.stackmates.menus;

import flatshade.engine.math.Numbers;
import flatshade.web.storage.Store;

/**
 * A best time or score, stored in a folder. Each figure that was once the best is a name of its
 * own, which holds the format's version, so two tabs or an import lose none.
 */
final class Best {
  private static final String VERSION = "1";

  private final Store store;
  private final String folder;
  private final boolean lowerIsBetter;

  private Best(Store store, String folder, boolean lowerIsBetter) {
    this.store = store;
    this.folder = folder + "/";
    this.lowerIsBetter = lowerIsBetter;
  }

  static Best time(Store store, String folder) {
    return new Best(store, folder, true);
  }

  static Best score(Store store, String folder) {
    return new Best(store, folder, false);
  }

  /** 0 if there is none. */
  int read() {
    int best = 0;
    for (String name : store.names(folder)) {
      double named = Numbers.parse(name.substring(folder.length()));
      int figure = named >= 1 ? (int) Math.min(named, Integer.MAX_VALUE) : 0;
      best = beats(figure, best) ? figure : best;
    }
    return best;
  }

  /** Keeps a figure if it is the best, and gives the best before it. */
  int offer(int figure) {
    int before = read();
    if (beats(figure, before)) {
      store.writeProgress(folder + figure, VERSION);
    }
    return before;
  }

  private boolean beats(int figure, int best) {
    return figure > 0 && (best == 0 || (lowerIsBetter ? figure < best : figure > best));
  }
}
