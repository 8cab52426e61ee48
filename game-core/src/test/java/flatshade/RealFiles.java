package flatshade;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Commercial games and recordings of them, which cannot be part of the project. They are looked for
 * in a folder beside the checkout; a test that asks for a missing one is reported as skipped.
 */
public final class RealFiles {
  private static final Path FOLDER = Path.of("..", "..", "shared", "freescape");

  private RealFiles() {}

  public static Path path(String name) {
    Path file = FOLDER.resolve(name);
    assumeTrue(Files.exists(file), "needs the real " + name);
    return file;
  }

  public static byte[] bytes(String name) {
    try {
      return Files.readAllBytes(path(name));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
