package flatshade.engine.world.text.read;

import flatshade.engine.resources.Bundled;
import flatshade.engine.text.Split;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The ids that a world's rules give to objects of their own, so that the reader must not choose
 * them. Each line of the table is a name of rules, the first id and the last.
 */
final class KeptIds {
  private KeptIds() {}

  static Set<Integer> of(String rules) {
    Set<Integer> ids = new LinkedHashSet<>();
    for (String line : Split.at("\r\n", Bundled.text("/flatshade/rules/kept-ids.table"))) {
      List<String> words = Split.at(" ", line);
      if (words.size() == 3 && words.get(0).equals(rules)) {
        for (int id = Integer.parseInt(words.get(1)); id <= Integer.parseInt(words.get(2)); id++) {
          ids.add(id);
        }
      }
    }
    return ids;
  }
}
