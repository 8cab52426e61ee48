package flatshade.engine.world.text.read;

import flatshade.engine.resources.Bundled;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * The ids that a world's rules give to objects of their own, so that the reader must not choose
 * them. Each line of the table is a name of rules, the first id and the last.
 */
final class KeptIds {
  private KeptIds() {}

  static Set<Integer> of(String rules) {
    Set<Integer> ids = new LinkedHashSet<>();
    String table = Bundled.text("/flatshade/rules/kept-ids.table");
    int line = table.indexOf("\n" + rules + " ");
    if (line >= 0) {
      String range =
          table.substring(line + rules.length() + 2, table.indexOf('\n', line + 1)).trim();
      int gap = range.indexOf(' ');
      for (int id = Integer.parseInt(range.substring(0, gap));
          id <= Integer.parseInt(range.substring(gap + 1));
          id++) {
        ids.add(id);
      }
    }
    return ids;
  }
}
