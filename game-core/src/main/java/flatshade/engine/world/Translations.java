package flatshade.engine.world;

import flatshade.engine.Names;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A world's rows of the form {@code translate es "Gate" "Puerta" "Key" "Llave"}. */
public final class Translations {
  public static final String ROW = "translate";

  private Translations() {}

  /**
   * By the text that each replaces. Rows for {@code pt} serve {@code pt-BR} too, and the reverse.
   */
  public static Map<String, String> into(String language, World world) {
    Map<String, String> sentences = new LinkedHashMap<>();
    for (Row row : Row.all(world.rows(), ROW)) {
      List<String> values = row.values();
      for (int at = 1; at + 1 < values.size(); at += 2) {
        if (Names.same(values.get(0), language)) {
          sentences.put(values.get(at), values.get(at + 1));
        } else if (withoutRegion(values.get(0)).equals(withoutRegion(language))) {
          sentences.putIfAbsent(values.get(at), values.get(at + 1));
        }
      }
    }
    return sentences;
  }

  /** Whether the row is a language and then whole pairs. */
  public static boolean isWellFormed(Row row) {
    int values = row.values().size();
    return values >= 3 && values % 2 == 1 && withoutRegion(row.text(0)).length() <= 3;
  }

  private static String withoutRegion(String language) {
    return Names.fold(language.substring(0, (language.replace('_', '-') + "-").indexOf('-')));
  }
}
