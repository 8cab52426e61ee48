package flatshade.web.storage;

import java.util.List;

/** One of the player's choices. It is stored by itself, so two tabs cannot undo each other. */
public final class Setting {
  private final Store store;
  private final String key;
  private final String label;
  private final List<String> options;
  private final int fallback;
  private int index;

  Setting(Store store, String key, String label, List<String> options, int fallback) {
    this.store = store;
    this.key = key;
    this.label = label;
    this.options = options;
    this.fallback = fallback;
    reload();
  }

  public String label() {
    return label;
  }

  public List<String> options() {
    return options;
  }

  /** Which option is chosen. */
  public int index() {
    return index;
  }

  public boolean on() {
    return index > 0;
  }

  /** The value of a percentage setting, where 1 is 100%. */
  public double share() {
    String option = options.get(index);
    int percent = 0;
    for (int i = 0; i < option.length() - 1; i++) {
      percent = percent * 10 + option.charAt(i) - '0';
    }
    return percent / 100.0;
  }

  public void choose(int option) {
    index = option;
    store.write(key, options.get(option));
  }

  void reload() {
    String stored = store.read(key);
    int found = stored == null ? -1 : options.indexOf(stored);
    index = found < 0 ? fallback : found;
  }
}
