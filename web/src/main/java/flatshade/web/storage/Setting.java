package flatshade.web.storage;

import flatshade.engine.math.Numbers;
import flatshade.engine.messages.Message;
import flatshade.engine.messages.Messages;
import java.util.ArrayList;
import java.util.List;

/** One of the player's choices. It is stored by itself, so two tabs cannot undo each other. */
public final class Setting {
  private final Store store;
  private final String key;
  private final Message label;
  private final List<Option> options;
  private final int fallback;
  private int index;
  private double share;

  /** Reads the choice from under a key. Any that is not an option gives the fallback's index. */
  public Setting(Store store, String key, Message label, List<Option> options, int fallback) {
    this.store = store;
    this.key = key;
    this.label = label;
    this.options = options;
    this.fallback = fallback;
    reload();
  }

  public Message label() {
    return label;
  }

  public List<String> optionLabels(Messages words) {
    List<String> labels = new ArrayList<>();
    for (Option option : options) {
      labels.add(words.text(option.label()));
    }
    return labels;
  }

  /** Which option is chosen. */
  public int index() {
    return index;
  }

  public String id() {
    return options.get(index).id();
  }

  public boolean on() {
    return index > 0;
  }

  /** Whether the options are numbers, which have a least and a most. */
  public boolean isAmount() {
    return !Double.isNaN(share);
  }

  /** The value of a percentage setting, where 1 is 100%. */
  public double share() {
    return share;
  }

  public void choose(int option) {
    take(option);
    store.write(key, StoredOption.write(id()));
  }

  void reload() {
    String stored = store.read(key);
    take(stored == null ? fallback : indexOf(StoredOption.read(stored)));
  }

  private int indexOf(String id) {
    for (int i = 0; i < options.size(); i++) {
      if (options.get(i).id().equals(id)) {
        return i;
      }
    }
    return fallback;
  }

  private void take(int option) {
    index = option;
    share = Numbers.parse(id()) / 100;
  }
}
