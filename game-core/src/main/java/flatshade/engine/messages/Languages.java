package flatshade.engine.messages;

import flatshade.engine.resources.BundledFolder;
import java.util.Map;
import java.util.TreeMap;

/** The translations that are bundled: one file each, named by the language's code. */
public final class Languages {
  private Languages() {}

  /** Each one's table, by its code. English is not among them. */
  public static Map<String, String> tables() {
    Map<String, String> tables = new TreeMap<>();
    BundledFolder.texts("languages")
        .forEach((file, table) -> tables.put(file.replace(".messages", ""), table));
    return tables;
  }
}
