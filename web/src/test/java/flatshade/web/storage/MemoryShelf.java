package flatshade.web.storage;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A shelf that several stores can share, as tabs do, and that can be made full. */
public final class MemoryShelf implements Shelf {
  public final Map<String, String> values = new TreeMap<>();
  public boolean full;

  @Override
  public String get(String key) {
    return values.get(key);
  }

  @Override
  public boolean put(String key, String value) {
    if (!full) {
      values.put(key, value);
    }
    return !full;
  }

  @Override
  public void remove(String key) {
    values.remove(key);
  }

  @Override
  public List<String> keys() {
    return List.copyOf(values.keySet());
  }
}
