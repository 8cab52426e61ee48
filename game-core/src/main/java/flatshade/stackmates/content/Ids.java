package flatshade.stackmates.content;

import flatshade.engine.BadInput;
import flatshade.engine.Names;
import flatshade.engine.Spelling;
import flatshade.engine.play.Setup;
import flatshade.engine.world.Row;
import flatshade.stackmates.pad.Recipe;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How table rows are named in files and parameters: {@code WIPE_OUT} is {@code wipe-out}. */
public final class Ids {
  private Ids() {}

  /**
   * The id of a {@link Named} row, a recipe or a constant, or the form in which a name is compared.
   */
  public static String of(Object row) {
    if (row instanceof Named named) {
      return named.id();
    }
    if (row instanceof Recipe recipe) {
      return recipe.id();
    }
    return Names.fold(row instanceof Enum<?> constant ? constant.name() : (String) row)
        .replace('_', '-');
  }

  public static List<String> all(List<?> table) {
    List<String> ids = new ArrayList<>();
    for (Object row : table) {
      if (!ids.contains(of(row))) {
        ids.add(of(row));
      }
    }
    return ids;
  }

  public static <T> @Nullable T find(String name, List<T> table) {
    String id = of(name);
    for (int i = 0; i < table.size(); i++) {
      if (of(table.get(i)).equals(id)) {
        return table.get(i);
      }
    }
    return null;
  }

  /** The table row that a value of a world's row names. */
  public static <T> T read(Row row, int index, List<T> table) {
    T found = find(row.text(index), table);
    if (found == null) {
      throw row.fault(unknown(row.text(index), table));
    }
    return found;
  }

  /** The table row that a parameter names. */
  public static <T> T read(Setup setup, String name, T fallback, List<T> table) {
    return named(name, setup.choice(name, of(fallback), all(table)), table);
  }

  /** The table row that a program names. */
  public static <T> T named(String kind, String name, List<T> table) {
    T found = find(name, table);
    if (found == null) {
      throw new BadInput(kind + ": " + unknown(name, table));
    }
    return found;
  }

  private static String unknown(String name, List<?> table) {
    String nearest = Spelling.nearest(name, all(table));
    return "\""
        + name
        + "\" is not one of "
        + String.join(", ", all(table))
        + (nearest.isEmpty() ? "" : "; did you mean '" + nearest + "'?");
  }
}
