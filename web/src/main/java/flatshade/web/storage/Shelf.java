package flatshade.web.storage;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Named strings that outlive the page. No method throws. */
public interface Shelf {
  @Nullable String get(String key);

  /** Writes all of a value or none of it, and says which. */
  boolean put(String key, String value);

  void remove(String key);

  List<String> keys();
}
