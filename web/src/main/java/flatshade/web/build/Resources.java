package flatshade.web.build;

import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The worlds, models and messages of {@code game-core}, without their comment lines. */
final class Resources {
  static final List<String> GAMES = List.of("stackmates", "freescape");

  private Resources() {}

  /** Whether a page fetches the file when it needs it, rather than having it compiled in. */
  static boolean isFetched(String path) {
    return path.endsWith(".world") || path.contains("/packs/");
  }

  /** The texts in some folders under {@code flatshade}, by their paths from there. */
  static Map<String, String> in(List<String> folders) {
    Map<String, String> texts = asWritten(folders);
    // The lines stay, empty, so that line numbers are those of the file.
    texts.replaceAll((name, text) -> text.replaceAll("(?m)^[ \\t]*(//|# ).*$", ""));
    return texts;
  }

  /** The same, with their comments. */
  static Map<String, String> asWritten(List<String> folders) {
    Map<String, String> texts = new TreeMap<>();
    try {
      for (String folder : folders) {
        String resource = "flatshade/" + folder;
        for (URL url : Collections.list(Resources.class.getClassLoader().getResources(resource))) {
          if (url.openConnection() instanceof JarURLConnection entry) {
            try (FileSystem jar =
                FileSystems.newFileSystem(Path.of(entry.getJarFileURL().toURI()))) {
              read(jar.getPath(resource), folder, texts);
            }
          } else {
            read(Path.of(url.toURI()), folder, texts);
          }
        }
      }
    } catch (IOException | URISyntaxException e) {
      throw new IllegalStateException("Could not read the games' resources", e);
    }
    return texts;
  }

  private static void read(Path root, String folder, Map<String, String> texts) throws IOException {
    try (Stream<Path> found = Files.walk(root)) {
      for (Path file :
          found
              .filter(path -> path.toString().matches(".*\\.(world|models|messages|table)"))
              .toList()) {
        String name = folder + "/" + root.relativize(file).toString().replace('\\', '/');
        texts.put(name, Files.readString(file));
      }
    }
  }
}
