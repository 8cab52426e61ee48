package flatshade.web.build;

import flatshade.engine.resources.Bundled;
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
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodHolder;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;

/**
 * Compiles a game's own worlds, models and messages into it as strings, without their comment
 * lines. TeaVM's way of embedding resources is Base64, which gzips to about twice the size.
 */
public final class ResourcePatch implements ClassHolderTransformer {
  private static final List<String> GAMES = List.of("stackmates", "freescape");
  private static final List<String> SHARED = List.of("engine/messages", "shell/messages", "rules");

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    for (MethodHolder method : type.getMethods()) {
      if (type.getName().equals(Bundled.class.getName()) && method.getName().equals("find")) {
        writeLookup(
            ProgramEmitter.create(method, context.getHierarchy()), texts(context.getEntryPoint()));
      }
    }
  }

  private static void writeLookup(ProgramEmitter body, Map<String, String> texts) {
    ValueEmitter asked = body.var(1, String.class);
    texts.forEach(
        (path, text) ->
            body.when(
                    asked
                        .invokeVirtual(
                            "equals", boolean.class, body.constant(path).cast(Object.class))
                        .isTrue())
                .thenDo(() -> body.constant(text).returnValue()));
    body.constantNull(String.class).returnValue();
  }

  /** An entry class in a game's package gets that game's resources, and any other gets all. */
  private static Map<String, String> texts(String entryClass) {
    List<String> own =
        GAMES.stream().filter(game -> entryClass.contains("." + game + ".")).toList();
    Map<String, String> texts = new TreeMap<>();
    try {
      for (String owner :
          Stream.concat(SHARED.stream(), (own.isEmpty() ? GAMES : own).stream()).toList()) {
        String folder = "flatshade/" + owner;
        for (URL url :
            Collections.list(ResourcePatch.class.getClassLoader().getResources(folder))) {
          if (url.openConnection() instanceof JarURLConnection entry) {
            try (FileSystem jar =
                FileSystems.newFileSystem(Path.of(entry.getJarFileURL().toURI()))) {
              read(jar.getPath(folder), folder, texts);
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
        String name = "/" + folder + "/" + root.relativize(file).toString().replace('\\', '/');
        // The lines stay, empty, so that line numbers are those of the file.
        texts.put(name, Files.readString(file).replaceAll("(?m)^[ \\t]*(//|# ).*$", ""));
      }
    }
  }
}
