package flatshade.web.storage;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSString;

/** The browser's local storage, which may be full, blocked or missing. */
public final class LocalShelf implements Shelf {
  @Override
  public @Nullable String get(String key) {
    return getItem(key);
  }

  @Override
  public boolean put(String key, String value) {
    return setItem(key, value);
  }

  @Override
  public void remove(String key) {
    removeItem(key);
  }

  @Override
  public List<String> keys() {
    JSArray<JSString> found = allKeys();
    List<String> keys = new ArrayList<>();
    for (int i = 0; i < found.getLength(); i++) {
      keys.add(found.get(i).stringValue());
    }
    return keys;
  }

  @JSBody(
      params = "key",
      script = "try { return localStorage.getItem(key); } catch (e) { return null; }")
  private static native @Nullable String getItem(String key);

  @JSBody(
      params = {"key", "value"},
      script = "try { localStorage.setItem(key, value); return true; } catch (e) { return false; }")
  private static native boolean setItem(String key, String value);

  @JSBody(params = "key", script = "try { localStorage.removeItem(key); } catch (e) {}")
  private static native void removeItem(String key);

  @JSBody(script = "try { return Object.keys(localStorage).sort(); } catch (e) { return []; }")
  private static native JSArray<JSString> allKeys();
}
