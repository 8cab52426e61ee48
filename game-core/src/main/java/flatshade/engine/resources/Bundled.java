package flatshade.engine.resources;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The worlds, models and tables that come with the games. */
public final class Bundled {
  /**
   * A text is not to hand. A page fetches it, {@linkplain #supply supplies} it, and tries again.
   */
  public static final class Missing extends IllegalStateException {
    private static final long serialVersionUID = 1;

    private final String path;

    private Missing(String path) {
      super(path + " was not bundled");
      this.path = path;
    }

    public String path() {
      return path;
    }
  }

  /** Only a page, which has one thread, adds to this. */
  private static final Map<String, String> SUPPLIED = new LinkedHashMap<>();

  private Bundled() {}

  public static void supply(String path, String text) {
    SUPPLIED.put(path, text);
  }

  /** Whether a text can be read at once. Anywhere but on a page, all that is bundled can. */
  public static boolean isAtHand(String path) {
    return SUPPLIED.containsKey(path) || find(path) != null;
  }

  /** The text at a path such as {@code /flatshade/freescape/borehole.world}. */
  public static String text(String path) {
    String text = SUPPLIED.containsKey(path) ? SUPPLIED.get(path) : find(path);
    if (text == null) {
      throw new Missing(path);
    }
    return text;
  }

  /** The browser's build replaces this method with one that holds only what it does not fetch. */
  private static @Nullable String find(String path) {
    try (InputStream in = Bundled.class.getResourceAsStream(path)) {
      return in == null ? null : new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException unreadable) {
      throw new IllegalStateException(path + " could not be read", unreadable);
    }
  }
}
