package flatshade.cli.worlds;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.GsonBuilder;
import flatshade.cli.io.WorldLink;
import flatshade.cli.io.WorldSource;
import flatshade.engine.world.World;
import flatshade.stackmates.arena.Arena;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One game and one world in a single page. A page on disk may fetch nothing, so an import map gives
 * each of the site's files as a data URL, under the name {@code flatshade/PATH}.
 */
public final class PackedPage {
  private static final Pattern RELATIVE_IMPORT =
      Pattern.compile("(from\\s*|import\\s*\\(?\\s*)\"(\\.\\.?/[^\"]+)\"");

  private static final Map<String, String> TYPES =
      Map.of(
          "js",
          "text/javascript;charset=utf-8",
          "css",
          "text/css;charset=utf-8",
          "svg",
          "image/svg+xml",
          "woff2",
          "font/woff2");

  private static final String PAGE =
      """
      <!doctype html>
      <html lang="en">
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
      <title>%s</title>
      <link rel="icon" href="%s">
      <style>
        html, body { height: 100%%; margin: 0; background: #2a2350; color: white }
        flatshade-game { position: fixed; inset: 0; width: 100%%; height: 100%%; aspect-ratio: auto }
      </style>
      <noscript>This game needs JavaScript.</noscript>
      <flatshade-game world="%s" runtime="js" autofocus></flatshade-game>
      <script type="importmap">%s</script>
      <script type="module">import "flatshade/flatshade.js";</script>
      <pre hidden>%s</pre>
      </html>
      """;

  private PackedPage() {}

  public static String of(Path site, WorldSource source) throws IOException {
    World world = source.world();
    boolean arena = world.rules().equals(Arena.RULES);
    String game = arena ? "stackmates" : "freescape";
    Pattern wanted =
        Pattern.compile(
            "flatshade\\.js|(shell|fonts|languages)/.*|games/%s(-map)?\\.(js|css|svg)|content/(?!%s/|freescape/borehole).*"
                .formatted(game, arena ? "freescape" : "stackmates"));
    Map<String, String> imports = new TreeMap<>();
    try (Stream<Path> files = Files.walk(site)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String name = site.relativize(file).toString().replace('\\', '/');
        if (wanted.matcher(name).matches()) {
          imports.put("flatshade/" + name, dataUrl(name, Files.readAllBytes(file)));
        }
      }
    }
    return PAGE.formatted(
        escape(world.name().isEmpty() ? "Flatshade" : world.name()),
        dataUrl("icon.svg", Files.readAllBytes(site.resolve("icon.svg"))),
        WorldLink.fragment(source.text()),
        new GsonBuilder().disableHtmlEscaping().create().toJson(Map.of("imports", imports)),
        escape(Files.readString(site.resolve("NOTICE.txt"))));
  }

  private static String dataUrl(String name, byte[] bytes) {
    String extension = name.substring(name.lastIndexOf('.') + 1);
    byte[] content =
        extension.equals("js")
            ? withMappedImports(name, new String(bytes, UTF_8)).getBytes(UTF_8)
            : bytes;
    return "data:"
        + TYPES.getOrDefault(extension, "text/plain")
        + ";base64,"
        + Base64.getEncoder().encodeToString(content);
  }

  /** Nothing is relative to a data URL. */
  private static String withMappedImports(String name, String module) {
    return RELATIVE_IMPORT
        .matcher(module)
        .replaceAll(
            found ->
                Matcher.quoteReplacement(
                    found.group(1)
                        + "\"flatshade/"
                        + URI.create(name).resolve(found.group(2))
                        + "\""));
  }

  private static String escape(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;");
  }
}
