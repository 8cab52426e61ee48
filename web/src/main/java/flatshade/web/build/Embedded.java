package flatshade.web.build;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Stands in for {@code Class.getResourceAsStream} in a browser. See {@link ResourcePatch}. */
public final class Embedded {
  private Embedded() {}

  public static @Nullable InputStream open(String path) {
    String text = text(path);
    return text == null ? null : new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
  }

  /** The build writes this method: the text at each absolute path, and null for any other. */
  private static native @Nullable String text(String path);
}
