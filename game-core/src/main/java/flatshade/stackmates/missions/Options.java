package flatshade.stackmates.missions;

import flatshade.engine.math.Numbers;
import flatshade.engine.world.Row;
import flatshade.stackmates.arena.Arena;
import flatshade.stackmates.arena.Place;
import flatshade.stackmates.content.Ids;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The pairs of word and value at the end of a row, such as {@code with stapler after 20}. */
final class Options {
  private final Row row;
  private final int from;

  Options(Row row, int from, List<String> allowed) {
    this.row = row;
    this.from = from;
    row.allowOptions(from, allowed);
  }

  /** Where a word's value is in the row; -1 if the row does not have the word. */
  private int find(String word) {
    for (int i = from; i < row.values().size(); i += 2) {
      if (row.text(i).equals(word)) {
        if (i + 1 == row.values().size()) {
          throw row.fault("\"" + word + "\" needs a value after it");
        }
        return i + 1;
      }
    }
    return -1;
  }

  boolean has(String word) {
    return find(word) >= 0;
  }

  int whole(String word, int least, int most, int otherwise) {
    return has(word) ? row.whole(find(word), least, most) : otherwise;
  }

  double number(String word, double least, double most, double otherwise) {
    double number = has(word) ? row.number(find(word)) : otherwise;
    if (number < least || number > most) {
      String range = Numbers.format(least, 1) + " to " + Numbers.format(most, 1);
      throw row.fault("\"" + word + "\" is from " + range + ", not " + row.text(find(word)));
    }
    return number;
  }

  String name(String word, String otherwise) {
    return has(word) ? Ids.of(row.text(find(word))) : otherwise;
  }

  boolean isOn(String word, boolean otherwise) {
    return has(word) ? isOn(row, find(word)) : otherwise;
  }

  static boolean isOn(Row row, int index) {
    String value = row.text(index);
    if (!value.equals("on") && !value.equals("off")) {
      throw row.fault("expected on or off, not \"" + value + "\"");
    }
    return value.equals("on");
  }

  <T> @Nullable T oneOf(String word, List<T> table) {
    return has(word) ? Ids.read(row, find(word), table) : null;
  }

  @Nullable Place spot(String word, Arena arena) {
    return has(word) ? arena.spot(row, find(word)) : null;
  }
}
