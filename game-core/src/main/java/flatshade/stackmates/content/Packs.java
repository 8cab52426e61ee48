package flatshade.stackmates.content;

import flatshade.engine.messages.Message;
import flatshade.engine.resources.Bundled;
import flatshade.engine.world.Row;
import flatshade.engine.world.text.WorldText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The files of bundled rows. A page starts with the core one, and fetches a pack when a world or a
 * setup names something in it. Anywhere else, every pack is at hand.
 *
 * <p>So two games of one match may hold different tables. They play alike because a pack's rows do
 * nothing until they are named, and a snapshot lists them by name.
 */
public final class Packs {
  private static final String FOLDER = "/flatshade/stackmates/";
  private static final List<Row> CORE = read("gear.world");
  private static final List<Pack> PACKS = new ArrayList<>();

  static {
    for (Row row : Row.all(CORE, "pack")) {
      Pack pack = new Pack(row.values());
      PACKS.add(pack);
      if (Bundled.isAtHand(FOLDER + pack.file())) {
        pack.open();
      }
    }
  }

  private static final class Pack {
    /** Its own name, and then the others that call for it. */
    final List<String> names;

    @Nullable List<Row> rows;

    Pack(List<String> names) {
      this.names = names;
    }

    String file() {
      return "packs/" + names.get(0) + ".world";
    }

    void open() {
      if (rows == null) {
        rows = read(file());
      }
    }
  }

  private Packs() {}

  /**
   * Opens the pack that a word calls for, if there is one.
   *
   * @throws Bundled.Missing on a page that has yet to fetch it
   */
  public static void openFor(String word) {
    String id = Ids.of(word);
    for (Pack pack : PACKS) {
      if (pack.names.contains(id)) {
        pack.open();
      }
    }
  }

  /** The same, for every pack. */
  public static void openAll() {
    PACKS.forEach(Pack::open);
  }

  /** The title of every bundled set of weapons by its name, for which no pack is opened. */
  public static Map<String, Message> sets() {
    List<String> words = Row.all(CORE, "sets").get(0).values();
    Map<String, Message> sets = new LinkedHashMap<>();
    for (int i = 0; i < words.size(); i += 2) {
      sets.put(words.get(i), Message.verbatim(words.get(i + 1)));
    }
    return sets;
  }

  /** The core's rows, and then those of each open pack. */
  static List<Row> rows() {
    List<Row> rows = new ArrayList<>(CORE);
    for (Pack pack : PACKS) {
      if (pack.rows != null) {
        rows.addAll(pack.rows);
      }
    }
    return rows;
  }

  private static List<Row> read(String file) {
    return WorldText.parse(file, Bundled.text(FOLDER + file)).rows();
  }
}
