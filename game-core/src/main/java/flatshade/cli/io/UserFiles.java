package flatshade.cli.io;

import flatshade.engine.BadInput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Reads and writes the files that a command names, with a plain message when it cannot. */
public final class UserFiles {
  private static final int MOST_MEGABYTES = 32;

  private UserFiles() {}

  public static byte[] read(Path file) {
    if (Files.isDirectory(file)) {
      throw new BadInput(file + " is a folder. Name a file in it.");
    }
    int limit = MOST_MEGABYTES << 20;
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(limit + 1);
      if (bytes.length > limit) {
        throw new BadInput(file + " is over " + MOST_MEGABYTES + " MB, the most that is opened.");
      }
      return bytes;
    } catch (IOException failure) {
      throw new BadInput("Cannot read " + file + ": " + cause(failure) + ".");
    }
  }

  public static void write(Path file, byte[] bytes) {
    try {
      Files.write(file, bytes);
    } catch (IOException failure) {
      throw new BadInput("Cannot write " + file + ": " + cause(failure) + ".");
    }
  }

  private static String cause(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return "there is no such file or folder";
    }
    if (failure instanceof AccessDeniedException) {
      return "permission is denied";
    }
    return String.valueOf(
        failure instanceof FileSystemException system ? system.getReason() : failure.getMessage());
  }
}
