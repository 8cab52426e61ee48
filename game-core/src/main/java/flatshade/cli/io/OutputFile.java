package flatshade.cli.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.WRITE;

import flatshade.engine.BadInput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Locale;
import java.util.UUID;

/**
 * The kinds of file that the jar writes. Each is written whole or not at all, and replaces only a
 * file of its own kind, so that a slip in the arguments cannot destroy a world.
 */
public enum OutputFile {
  PICTURE(".png", "\u0089PNG"),
  MODEL(".glb", "glTF"),
  PAGE(".html", "<!doctype html>"),
  REPLAY(".replay", "flatshade-replay");

  private final String extension;
  private final String signature;

  OutputFile(String extension, String signature) {
    this.extension = extension;
    this.signature = signature;
  }

  /** Writes {@code name}, unless it is one of the arguments that the command read. */
  public void write(String name, byte[] bytes, String... inputs) {
    Path file = UserFiles.path(name);
    try {
      if (Files.isRegularFile(file)) {
        checkNotAmong(inputs, file);
        checkReplaceable(file);
        putInPlace(file.toRealPath(), bytes);
      } else if (Files.exists(file)) {
        Files.write(file, bytes); // A pipe or a device has no contents to lose.
      } else {
        putInPlace(file, bytes);
      }
    } catch (IOException failure) {
      throw new BadInput("Cannot write " + file + ": " + UserFiles.cause(failure) + ".");
    }
  }

  private static void checkNotAmong(String[] inputs, Path file) throws IOException {
    for (String input : inputs) {
      if (UserFiles.isFile(input) && Files.isSameFile(UserFiles.path(input), file)) {
        throw new BadInput(file + " is also the input, so it was left as it is.");
      }
    }
  }

  private void checkReplaceable(Path file) throws IOException {
    if (!isOfThisKind(file)) {
      throw new BadInput(
          file + " exists and is not a " + extension + " file, so it was left as it is.");
    }
    if (!Files.isWritable(file)) {
      throw new AccessDeniedException(file.toString());
    }
  }

  private boolean isOfThisKind(Path file) throws IOException {
    if (file.toRealPath().toString().toLowerCase(Locale.ROOT).endsWith(extension)) {
      return true;
    }
    try (InputStream in = Files.newInputStream(file)) {
      String start = new String(in.readNBytes(signature.length()), ISO_8859_1);
      return start.isEmpty() || start.equals(signature);
    }
  }

  private static void putInPlace(Path file, byte[] bytes) throws IOException {
    Path draft = file.resolveSibling(".flatshade-" + UUID.randomUUID());
    draft.toFile().deleteOnExit(); // For Ctrl+C, which skips the finally block.
    try {
      Files.write(draft, bytes, CREATE_NEW, WRITE, SYNC);
      PosixFileAttributeView old = Files.getFileAttributeView(file, PosixFileAttributeView.class);
      if (old != null && Files.exists(file)) {
        Files.setPosixFilePermissions(draft, old.readAttributes().permissions());
      }
      Files.move(draft, file, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
