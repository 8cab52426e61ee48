package flatshade.web.storage;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Shows what another shelf holds, such as the player's controls, but keeps every change to itself.
 */
public final class ScratchShelf implements Shelf {
  private final Shelf under;
  private final Map<String, @Nullable String> changed = new LinkedHashMap<>();

  public ScratchShelf(Shelf under) {
    this.under = under;
  }

  @Override
  public @Nullable String get(String key) {
    return changed.containsKey(key) ? changed.get(key) : under.get(key);
  }

  @Override
  public boolean put(String key, String value) {
    changed.put(key, value);
    return true;
  }

  @Override
  public void remove(String key) {
    changed.put(key, null);
  }

  @Override
  public List<String> keys() {
    List<String> keys = new ArrayList<>(under.keys());
    for (String key : changed.keySet()) {
      keys.remove(key);
      if (get(key) != null) {
        keys.add(key);
      }
    }
    return keys;
  }
}
