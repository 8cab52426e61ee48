package flatshade.web.build;

import static java.util.stream.Collectors.toMap;

import flatshade.engine.messages.Languages;
import flatshade.engine.messages.Table;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Gathers the pages and the compiled games into the site's folder and zip, and prints their sizes.
 */
public final class SiteBuilder {
  private static final String WASM_RUNTIME = "games/wasm-runtime.js";
  private static final String SERVICE_WORKER = "service-worker.js";
  private static final String ENGLISH_ALONE = "en: \"English\"";
  private static final String NETWORK = "online/network.js";
  private static final String EMPTY_FILE_LIST = "const FILES = {};";

  /** One date for every entry, so that the same sources give the same zip. */
  private static final LocalDateTime ZIP_TIME = LocalDateTime.of(2026, 1, 1, 0, 0);

  private final Map<String, byte[]> files = new TreeMap<>();

  private SiteBuilder() {}

  /** Takes the project's root, and the build folder in which {@code games} has been compiled. */
  public static void main(String[] arguments) throws IOException, NoSuchAlgorithmException {
    Path project = Path.of(arguments[0]);
    Path target = Path.of(arguments[1]);
    SiteBuilder site = new SiteBuilder();
    site.gather(project, target.resolve("games"));
    site.listFilesInServiceWorker();
    writeFolder(target.resolve("site"), site.files);
    writeFolder(target.resolve("npm"), NpmPackage.of(site.files, version(project)));
    site.writeZip(target.resolve("flatshade-web.zip"));
    site.printSizes();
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
  private void listFilesInServiceWorker() throws NoSuchAlgorithmException {
    String source = new String(files.remove(SERVICE_WORKER), StandardCharsets.UTF_8);
    if (!source.contains(EMPTY_FILE_LIST)) {
      throw new IllegalStateException(SERVICE_WORKER + " lacks the line " + EMPTY_FILE_LIST);
    }
    MessageDigest sha256 = MessageDigest.getInstance("SHA-256");
    byte[] everything = (fileList(sha256) + source).getBytes(StandardCharsets.UTF_8);
    String version = HexFormat.of().formatHex(sha256.digest(everything), 0, 8);
    files.put(NETWORK, named(new String(files.get(NETWORK), StandardCharsets.UTF_8), version));
    files.put(SERVICE_WORKER, named(source.replace(EMPTY_FILE_LIST, fileList(sha256)), version));
  }

  private String fileList(MessageDigest sha256) {
    StringBuilder list = new StringBuilder("const FILES = {\n");
    files.forEach(
        (name, bytes) ->
            list.append(
                "  \"%s\": \"%s\",\n"
                    .formatted(name, Base64.getEncoder().encodeToString(sha256.digest(bytes)))));
    return list + "};";
  }

  private static byte[] named(String source, String version) {
    return source.replace("\"unbuilt\"", "\"" + version + "\"").getBytes(StandardCharsets.UTF_8);
  }

  private static String version(Path project) throws IOException {
    return Files.readString(project.resolve("pom.xml")).split("</?version>", 3)[1];
  }

  private static void writeFolder(Path folder, Map<String, byte[]> files) throws IOException {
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

  private void writeZip(Path zip) throws IOException {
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
  private void printSizes() throws IOException {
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
