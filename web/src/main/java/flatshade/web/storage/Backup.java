package flatshade.web.storage;

import flatshade.engine.BadInput;
import flatshade.engine.messages.Message;
import java.util.LinkedHashMap;
import java.util.Map;

/** A whole store as one text file: a heading, then a sealed line for each name and its text. */
public final class Backup {
  private static final String SIGNATURE = "flatshade-backup ";
  private static final String HEADING = SIGNATURE + "1";
  private static final String END = "end";

  private final Map<String, String> entries;

  private Backup(Map<String, String> entries) {
    this.entries = entries;
  }

  public static String of(Store store) {
    StringBuilder file = new StringBuilder(HEADING).append('\n');
    for (String name : store.names("")) {
      String text = store.read(name);
      if (text != null && !name.startsWith(Store.OF_THIS_DEVICE)) {
        file.append(Seal.wrap(escape(name) + "=" + escape(text) + ";")).append('\n');
      }
    }
    return file.append(END).append('\n').toString();
  }

  /** Whether a text is meant as an export, whole or not. */
  public static boolean isBackup(String file) {
    return file.startsWith(SIGNATURE) || file.startsWith("\uFEFF" + SIGNATURE);
  }

  /** Reads a whole file, or refuses it. */
  public static Backup parse(String file) {
    int start = file.startsWith("\uFEFF") ? 1 : 0;
    if (!isBackup(file)) {
      throw new BadInput(Message.of("shell.saves.not-an-export"));
    }
    Map<String, String> entries = new LinkedHashMap<>();
    for (int number = 1; start < file.length(); number++) {
      int end = file.indexOf('\n', start);
      end = end < 0 ? file.length() : end;
      String line = file.substring(start, end).trim();
      start = end + 1;
      if (number == 1) {
        if (!line.equals(HEADING)) {
          throw new BadInput(Message.of("shell.saves.newer"));
        }
      } else if (line.equals(END)) {
        return new Backup(entries);
      } else {
        String entry = Seal.unwrap(line);
        int split = entry == null ? -1 : entry.indexOf('=');
        if (entry == null || split < 0 || !entry.endsWith(";")) {
          throw new BadInput(Message.of("shell.saves.damaged", number));
        }
        entries.put(
            unescape(entry.substring(0, split)),
            unescape(entry.substring(split + 1, entry.length() - 1)));
      }
    }
    throw new BadInput(Message.of("shell.saves.cut-short"));
  }

  public int size() {
    return entries.size();
  }

  /** How many entries would replace something different. */
  public int conflictsWith(Store store) {
    int count = 0;
    for (Map.Entry<String, String> entry : entries.entrySet()) {
      String present = store.read(entry.getKey());
      count += present == null || present.equals(entry.getValue()) ? 0 : 1;
    }
    return count;
  }

  /** Writes the entries, or only those that the store lacks. Says whether all were kept. */
  public boolean restore(Store store, boolean replace) {
    boolean kept = true;
    for (Map.Entry<String, String> entry : entries.entrySet()) {
      if (replace || store.read(entry.getKey()) == null) {
        kept &= store.writeProgress(entry.getKey(), entry.getValue());
      }
    }
    return kept;
  }

  private static String escape(String text) {
    return text.replace("%", "%25").replace("\n", "%0A").replace("\r", "%0D").replace("=", "%3D");
  }

  private static String unescape(String text) {
    return text.replace("%3D", "=").replace("%0D", "\r").replace("%0A", "\n").replace("%25", "%");
  }
}
