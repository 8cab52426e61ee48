package flatshade.web.build;

import static java.util.stream.Collectors.toMap;

import flatshade.engine.messages.Languages;
import flatshade.engine.messages.Table;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Gathers the pages, the content and the compiled games into the site. */
public final class SiteBuilder {
  private static final String WASM_RUNTIME = "games/wasm-runtime.js";
  private static final String SERVICE_WORKER = "service-worker.js";
  private static final String ENGLISH_ALONE = "en: \"English\"";
  private static final String NETWORK = "online/network.js";
  private static final String UNBUILT = "\"unbuilt\"";
  private static final String EMPTY_FILE_LIST = "const FILES = {};";

  private final Map<String, byte[]> files = new TreeMap<>();

  private SiteBuilder() {}

  /** Takes the project's root, and the build folder in which {@code games} has been compiled. */
  public static void main(String[] arguments) throws IOException, NoSuchAlgorithmException {
    Path project = Path.of(arguments[0]);
    Path target = Path.of(arguments[1]);
    SiteBuilder site = new SiteBuilder();
    site.gather(project, target.resolve("games"));
    site.sign();
    Output.writeFolder(target.resolve("site"), site.files);
    Output.writeFolder(target.resolve("npm"), NpmPackage.of(site.files, version(project)));
    Output.writeZip(target.resolve("flatshade-web.zip"), site.files);
    Output.printSizes(site.files);
  }

  private void gather(Path project, Path games) throws IOException {
    Path pages = project.resolve("src-main-webapp");
    try (Stream<Path> found = Files.walk(pages)) {
      for (Path file : found.filter(Files::isRegularFile).toList()) {
        String name = pages.relativize(file).toString().replace('\\', '/');
        files.put(
            name,
            name.matches("(?!embed).*\\.(js|css)")
                ? compact(Files.readString(file))
                : Files.readAllBytes(file));
      }
    }
    Resources.in(Resources.GAMES)
        .forEach(
            (path, text) -> {
              if (Resources.isFetched(path)) {
                files.put("content/" + path, text.getBytes(StandardCharsets.UTF_8));
              }
            });
    // "Edit a copy" starts from these, comments and all.
    Resources.asWritten(
            List.of("stackmates/arenas", "stackmates/missions", "freescape", "templates"))
        .forEach(
            (path, text) -> {
              if (path.endsWith(".world")) {
                files.put("editor/source/" + path, text.getBytes(StandardCharsets.UTF_8));
              }
            });
    addLanguages();
    CodeMirror.addTo(files);
    addPrograms(games, new Binaryen(project));
    try (InputStream runtime =
        SiteBuilder.class.getResourceAsStream(
            "/org/teavm/backend/wasm/wasm-gc-module-runtime.min.js")) {
      files.put(WASM_RUNTIME, runtime.readAllBytes());
    }
    String notices =
        Files.readString(project.resolve("LICENSE"))
            + "\n"
            + Files.readString(project.resolve("NOTICE"));
    files.put("NOTICE.txt", notices.getBytes(StandardCharsets.UTF_8));
  }

  private void addLanguages() {
    StringBuilder names = new StringBuilder(ENGLISH_ALONE);
    Languages.tables()
        .forEach(
            (code, table) -> {
              files.put("languages/" + code + ".messages", table.getBytes(StandardCharsets.UTF_8));
              names.append(
                  ", \"%s\": \"%s\""
                      .formatted(code, new Table(table).rows.getOrDefault("language.name", code)));
            });
    fillIn("shell/language.js", ENGLISH_ALONE, names.toString());
  }

  private void fillIn(String script, String blank, String value) {
    String source = new String(files.get(script), StandardCharsets.UTF_8);
    if (!source.contains(blank)) {
      throw new IllegalStateException(script + " lacks the text " + blank);
    }
    files.put(script, source.replace(blank, value).getBytes(StandardCharsets.UTF_8));
  }

  private void addPrograms(Path games, Binaryen binaryen) throws IOException {
    if (!binaryen.isInstalled()) {
      System.out.println(
          "Binaryen is not installed, so the site is a little larger. To get it: npm ci --prefix e2e-tests");
    }
    List<Path> modules = new ArrayList<>();
    try (DirectoryStream<Path> programs = Files.newDirectoryStream(games, "*.{js,wasm}")) {
      for (Path program : programs) {
        if (program.toString().endsWith(".wasm")) {
          modules.add(program);
        } else {
          files.put("games/" + program.getFileName(), Files.readAllBytes(program));
        }
      }
    }
    files.putAll(
        modules.parallelStream()
            .collect(toMap(module -> "games/" + module.getFileName(), binaryen::shrink)));
  }

  /** Drops indentation, and comments that have their lines to themselves. Nothing is renamed. */
  private static byte[] compact(String source) {
    String code = source.replaceAll("(?m)^\\s*(//.*|/\\*[^*]*\\*+(?:[^/*][^*]*\\*+)*/)$", "");
    return code.replaceAll("(?m)^\\s+", "").getBytes(StandardCharsets.UTF_8);
  }

  /**
   * Gives the build a name, which pages in one room compare, and lists its files by their hashes.
   */
  private void sign() throws NoSuchAlgorithmException {
    MessageDigest sha256 = MessageDigest.getInstance("SHA-256");
    Map<String, String> hashes = new TreeMap<>();
    files.forEach((name, bytes) -> hashes.put(name, hash(sha256, bytes)));
    byte[] everything = sha256.digest(hashes.toString().getBytes(StandardCharsets.UTF_8));
    String build = '"' + HexFormat.of().formatHex(everything, 0, 8) + '"';
    fillIn(NETWORK, UNBUILT, build);
    hashes.put(NETWORK, hash(sha256, Objects.requireNonNull(files.get(NETWORK))));
    hashes.remove(SERVICE_WORKER);
    StringBuilder list = new StringBuilder("const FILES = {\n");
    hashes.forEach((name, hash) -> list.append("  \"%s\": \"%s\",\n".formatted(name, hash)));
    fillIn(SERVICE_WORKER, EMPTY_FILE_LIST, list + "};");
    fillIn(SERVICE_WORKER, UNBUILT, build);
  }

  private static String hash(MessageDigest sha256, byte[] file) {
    return Base64.getEncoder().encodeToString(sha256.digest(file));
  }

  private static String version(Path project) throws IOException {
    return Files.readString(project.resolve("pom.xml")).split("</?version>", 3)[1];
  }
}
