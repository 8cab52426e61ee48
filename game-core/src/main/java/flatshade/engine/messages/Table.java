package flatshade.engine.messages;

import flatshade.engine.text.Split;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The text of a table of messages. A row is an id and its words. A sentence that has no id, because
 * an author wrote it, is a line that starts with {@code <}, and its translation the next with
 * {@code >}.
 */
public final class Table {
  public final Map<String, String> rows = new LinkedHashMap<>();
  public final Map<String, String> sentences = new LinkedHashMap<>();

  /** Any other line is a comment. */
  public Table(String text) {
    String original = "";
    for (String written : Split.at("\n", text)) {
      String line = written.trim();
      int gap = line.replace('\t', ' ').indexOf(' ');
      if (line.startsWith("<")) {
        original = line.substring(1).trim();
      } else if (line.startsWith(">") && line.length() > 1 && !original.isEmpty()) {
        sentences.put(original, line.substring(1).trim());
      } else if (gap > 0 && !line.startsWith("#")) {
        rows.put(line.substring(0, gap), line.substring(gap).trim());
      }
    }
  }
}
