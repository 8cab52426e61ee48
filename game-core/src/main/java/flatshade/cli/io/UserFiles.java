package flatshade.cli.io;

import flatshade.engine.BadInput;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Finds and reads the files that a command names, with a plain message when it cannot. */
public final class UserFiles {
  private static final int MOST_MEGABYTES = 32;

  private UserFiles() {}

  public static Path path(String name) {
    Path path = parse(name);
    if (!path.isAbsolute()) {
      parse(System.getProperty("user.dir"));
    }
    return path;
  }

  /** Java spells file names in the locale's character set, which under {@code LANG=C} is ASCII. */
  private static Path parse(String name) {
    try {
      return Path.of(name);
    } catch (InvalidPathException invalid) {
      String cause =
          invalid.getReason().contains("unmappable")
              ? "Java cannot spell that name in this locale. Set LC_ALL=C.UTF-8"
              : invalid.getReason();
      throw new BadInput("Cannot open " + name + ": " + cause + ".");
    }
  }

  static boolean isFile(String name) {
    return new File(name).isFile();
  }

  public static byte[] read(String name) {
    Path file = path(name);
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

  static String cause(IOException failure) {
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
