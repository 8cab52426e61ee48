package flatshade.engine.resources;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** The worlds, models and tables that come with the games. */
public final class Bundled {
  private Bundled() {}

  /** The text at a path such as {@code /flatshade/freescape/borehole.world}. */
  public static String text(String path) {
    String text = find(path);
    if (text == null) {
      throw new IllegalStateException(path + " was not bundled");
    }
    return text;
  }

  /** The browser's build replaces this method with one that holds the texts themselves. */
  private static @Nullable String find(String path) {
    try (InputStream in = Bundled.class.getResourceAsStream(path)) {
      return in == null ? null : new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException unreadable) {
      throw new IllegalStateException(path + " could not be read", unreadable);
    }
  }
}
