package flatshade.engine.resources;

import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Lists what is bundled, in a jar or a folder of classes. A page cannot. */
public final class BundledFolder {
  private BundledFolder() {}

  /** The texts in a folder under {@code flatshade}, by their paths from that folder. */
  public static Map<String, String> texts(String folder) {
    String resource = "flatshade/" + folder;
    Map<String, String> texts = new TreeMap<>();
    try {
      for (URL url :
          Collections.list(BundledFolder.class.getClassLoader().getResources(resource))) {
        if (url.openConnection() instanceof JarURLConnection entry) {
          try (FileSystem jar = FileSystems.newFileSystem(Path.of(entry.getJarFileURL().toURI()))) {
            read(jar.getPath(resource), texts);
          }
        } else {
          read(Path.of(url.toURI()), texts);
        }
      }
    } catch (IOException | URISyntaxException unreadable) {
      throw new IllegalStateException(resource + " could not be read", unreadable);
    }
    return texts;
  }

  private static void read(Path root, Map<String, String> texts) throws IOException {
    try (Stream<Path> found = Files.walk(root)) {
      for (Path file : found.filter(Files::isRegularFile).toList()) {
        if (!file.toString().endsWith(".class")) {
          texts.put(root.relativize(file).toString().replace('\\', '/'), Files.readString(file));
        }
      }
    }
  }
}
