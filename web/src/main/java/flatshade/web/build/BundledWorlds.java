package flatshade.web.build;

import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.teavm.extension.spi.resources.DefaultResourcesPolicy;

/** Embeds in each game the resources under its own folder, and none of the other game's. */
public final class BundledWorlds extends DefaultResourcesPolicy {
  private static final List<String> GAMES = List.of("stackmates", "freescape");

  @Override
  public String[] supplyResources(Collection<? extends String> reachedClasses) {
    List<String> resources = new ArrayList<>();
    for (String game : GAMES) {
      if (reachedClasses.stream().anyMatch(name -> name.startsWith("flatshade." + game + "."))) {
        resources.addAll(resourcesUnder("flatshade/" + game + "/"));
      }
    }
    return resources.stream()
        .filter(name -> !name.endsWith(".class") && !name.endsWith("/"))
        .sorted()
        .distinct()
        .toArray(String[]::new);
  }

  private List<String> resourcesUnder(String folder) {
    List<String> names = new ArrayList<>();
    try {
      for (URL url : Collections.list(environment().classLoader().getResources(folder))) {
        if (url.openConnection() instanceof JarURLConnection connection) {
          connection.setUseCaches(false);
          try (JarFile jar = connection.getJarFile()) {
            jar.stream()
                .map(JarEntry::getName)
                .filter(name -> name.startsWith(folder))
                .forEach(names::add);
          }
        } else {
          Path root = Path.of(url.toURI());
          try (Stream<Path> files = Files.walk(root)) {
            files
                .filter(Files::isRegularFile)
                .forEach(
                    file ->
                        names.add(folder + root.relativize(file).toString().replace('\\', '/')));
          }
        }
      }
    } catch (IOException | URISyntaxException e) {
      throw new IllegalStateException("Could not list " + folder, e);
    }
    return names;
  }
}
