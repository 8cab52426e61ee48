package flatshade.web.build;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes a site's files, by their paths, as a folder or a zip, and prints their sizes. */
final class Output {
  /** One date for every entry, so that the same sources give the same zip. */
  private static final LocalDateTime ZIP_TIME = LocalDateTime.of(2026, 1, 1, 0, 0);

  private Output() {}

  static void writeFolder(Path folder, Map<String, byte[]> files) throws IOException {
    if (Files.exists(folder)) {
      try (Stream<Path> old = Files.walk(folder)) {
        for (Path file : old.filter(Files::isRegularFile).toList()) {
          Files.delete(file);
        }
      }
    }
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      Path path = folder.resolve(file.getKey());
      Files.createDirectories(path.getParent());
      Files.write(path, file.getValue());
    }
  }

  static void writeZip(Path zip, Map<String, byte[]> files) throws IOException {
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        ZipEntry entry = new ZipEntry(file.getKey());
        entry.setTimeLocal(ZIP_TIME);
        out.putNextEntry(entry);
        out.write(file.getValue());
      }
    }
  }

  /** {@code scripts/bench loading} measures all that a page fetches. */
  static void printSizes(Map<String, byte[]> files) throws IOException {
    System.out.println("Compiled code, kB gzip:");
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      if (file.getKey().matches("games/.*\\.wasm")) {
        String stem = file.getKey().replace(".wasm", "");
        System.out.printf(
            "  %-16s  WebAssembly %3d  JavaScript %3d%n",
            stem,
            kilobytes(file.getValue()),
            kilobytes(Objects.requireNonNull(files.get(stem + ".js"))));
      }
    }
  }

  private static int kilobytes(byte[] file) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      out.write(file);
    }
    return packed.size() / 1000;
  }
}
