package flatshade.web.storage;

import flatshade.engine.Names;
import java.util.List;

/** How a chosen option is stored. Version 2 is {@code 2,ID}; version 1 was its English label. */
final class StoredOption {
  private static final String VERSION = "2,";

  /** Each label of version 1 that is not just its id with capitals and spaces, and then that id. */
  private static final List<String> LABELS_AND_IDS =
      List.of(
          "The Locks", "locks",
          "Dry Gulch", "gulch",
          "Thin Ice", "floes",
          "Snow Fort", "fort",
          "Last team standing", "last-team",
          "Hold the posts", "posts",
          "The arena’s", "arena",
          "The same", "same",
          "Tide + Flare", "with-second",
          "Tide + Volt", "with-third",
          "All v Tide", "against-first");

  private StoredOption() {}

  static String write(String id) {
    return VERSION + id;
  }

  static String read(String stored) {
    if (stored.startsWith(VERSION)) {
      return stored.substring(VERSION.length());
    }
    int label = LABELS_AND_IDS.indexOf(stored);
    return label % 2 == 0
        ? LABELS_AND_IDS.get(label + 1)
        : Names.fold(stored).replace(' ', '-').replace("%", "");
  }
}
