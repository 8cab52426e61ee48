package flatshade.stackmates.tables;

import flatshade.engine.Names;
import flatshade.engine.play.Setup;
import flatshade.engine.world.Row;
import flatshade.stackmates.pad.Recipe;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How table rows are named in files and parameters: {@code EGG_TIMER} is {@code egg-timer}. */
public final class Ids {
  private Ids() {}

  public static String of(Enum<?> row) {
    return row instanceof Recipe recipe ? recipe.id() : of(row.name());
  }

  /** Lower case, with hyphens for underscores. */
  public static String of(String name) {
    return Names.fold(name).replace('_', '-');
  }

  public static List<String> all(List<? extends Enum<?>> table) {
    List<String> ids = new ArrayList<>();
    for (Enum<?> row : table) {
      ids.add(of(row));
    }
    return ids;
  }

  public static <T extends Enum<T>> @Nullable T find(String name, List<T> table) {
    int index = all(table).indexOf(of(name));
    return index < 0 ? null : table.get(index);
  }

  /** The table row that a value of a world's row names. */
  public static <T extends Enum<T>> T read(Row row, int index, List<T> table) {
    T found = find(row.text(index), table);
    if (found == null) {
      throw row.fault("\"" + row.text(index) + "\" is not one of " + String.join(", ", all(table)));
    }
    return found;
  }

  /** The table row that a parameter names. */
  public static <T extends Enum<T>> T read(Setup setup, String name, T fallback, List<T> table) {
    List<String> ids = all(table);
    return table.get(ids.indexOf(setup.choice(name, of(fallback), ids)));
  }
}
