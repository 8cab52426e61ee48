package flatshade.web.build;

import flatshade.engine.resources.BundledFolder;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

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
    for (String folder : folders) {
      BundledFolder.texts(folder).forEach((name, text) -> texts.put(folder + "/" + name, text));
    }
    return texts;
  }
}
