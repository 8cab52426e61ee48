package flatshade.web.build;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Puts CodeMirror's modules into the site, from their WebJars, so that building needs no Node. An
 * import map would be an inline script, so imports are rewritten to name the files.
 */
final class CodeMirror {
  private static final String FOLDER = "editor/codemirror/";
  private static final String IMPORTER = "editor/text.js";
  private static final Pattern PACKAGE_IMPORT =
      Pattern.compile("(import\\b[\\w$\\s{},]+from\\s*)['\"]([@\\w][\\w/-]*)['\"]");

  /** The packages whose module is not {@code dist/index.js}. */
  private static final Map<String, String> MODULES =
      Map.of(
          "@marijn/find-cluster-break",
          "src/index.js",
          "crelt",
          "index.js",
          "style-mod",
          "src/style-mod.js",
          "w3c-keyname",
          "index.js");

  private final Map<String, byte[]> files;

  private CodeMirror(Map<String, byte[]> files) {
    this.files = files;
  }

  /** Adds each package that the text box imports, and each that those do. */
  static void addTo(Map<String, byte[]> files) {
    new CodeMirror(files)
        .link(IMPORTER, new String(files.get(IMPORTER), StandardCharsets.UTF_8), "./codemirror/");
  }

  private void link(String path, String source, String folder) {
    String linked =
        PACKAGE_IMPORT
            .matcher(source)
            .replaceAll(found -> "$1\"" + folder + add(found.group(2)) + "\"");
    files.put(path, linked.getBytes(StandardCharsets.UTF_8));
  }

  private String add(String name) {
    String artifact = name.replace("@", "").replace("/", "__");
    String file = artifact + ".js";
    if (!files.containsKey(FOLDER + file)) {
      String version =
          read("maven/org.webjars.npm/" + artifact + "/pom.properties")
              .replaceAll("(?s).*\\bversion=(\\S+).*", "$1");
      String source =
          read(
              "resources/webjars/"
                  + artifact
                  + "/"
                  + version
                  + "/"
                  + MODULES.getOrDefault(name, "dist/index.js"));
      link(FOLDER + file, withoutComments(source), "./");
    }
    return file;
  }

  /** Two fifths of these files are comments and indentation. NOTICE has their licence. */
  private static String withoutComments(String source) {
    return source
        .replaceAll("(?ms)^ */\\*\\*$.*?\\*/$", "")
        .replaceAll("(?m)^\\s*//.*$", "")
        .replaceAll("(?m)^\\s+", "");
  }

  private static String read(String path) {
    try (InputStream in = CodeMirror.class.getResourceAsStream("/META-INF/" + path)) {
      if (in == null) {
        throw new IllegalStateException("No WebJar in web/pom.xml has " + path);
      }
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
