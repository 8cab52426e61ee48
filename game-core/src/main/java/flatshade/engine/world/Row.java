package flatshade.engine.world;

import flatshade.engine.BadInput;
import flatshade.engine.math.Numbers;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A line of data that the engine carries and a game reads, such as {@code gas 40 40 12}. Reading a
 * value that is missing or malformed throws a message with the row's file and line.
 *
 * @param keyword in lower case
 */
public record Row(String keyword, List<String> values, Origin origin) {
  public static Row of(String keyword, String... values) {
    return new Row(keyword, List.of(values), Origin.NONE);
  }

  public static Row ofNumbers(String keyword, int... numbers) {
    List<String> values = new ArrayList<>();
    for (int number : numbers) {
      values.add(Integer.toString(number));
    }
    return new Row(keyword, values, Origin.NONE);
  }

  public static @Nullable Row first(List<Row> rows, String keyword) {
    for (int i = 0; i < rows.size(); i++) {
      if (rows.get(i).keyword.equals(keyword)) {
        return rows.get(i);
      }
    }
    return null;
  }

  public static List<Row> all(List<Row> rows, String keyword) {
    List<Row> found = new ArrayList<>();
    for (int i = 0; i < rows.size(); i++) {
      if (rows.get(i).keyword.equals(keyword)) {
        found.add(rows.get(i));
      }
    }
    return found;
  }

  public String text(int index) {
    if (index >= values.size()) {
      throw fault("needs at least " + (index + 1) + (index == 0 ? " value" : " values"));
    }
    return values.get(index);
  }

  public double number(int index) {
    double number = Numbers.parse(text(index));
    if (Double.isNaN(number)) {
      throw fault("expected a number, not \"" + text(index) + "\"");
    }
    return number;
  }

  public int whole(int index, int least, int most) {
    double number = number(index);
    if (number < least || number > most || number != Numbers.floor(number)) {
      throw fault("expected a whole number from " + least + " to " + most + ", not " + text(index));
    }
    return Numbers.floor(number);
  }

  /** A colour, as 0xRRGGBB. In world text, a name after {@code colour} is already looked up. */
  public int colour(int index) {
    int colour = Rgb.parse(text(index));
    if (colour < 0) {
      throw fault("expected a colour such as #ff8800, not \"" + text(index) + "\"");
    }
    return colour;
  }

  /** The whole number that follows a word such as {@code height}, if the row has that word. */
  public int option(String name, int least, int most, int otherwise) {
    int index = values.indexOf(name);
    return index < 0 ? otherwise : whole(index + 1, least, most);
  }

  /** Insists that the values from an index on are pairs, each one of these words and a value. */
  public void allowOptions(int from, List<String> names) {
    for (int index = from; index < values.size(); index += 2) {
      if (!names.contains(text(index))) {
        throw fault("expected " + String.join(" or ", names) + ", not \"" + text(index) + "\"");
      }
    }
  }

  public BadInput fault(String cause) {
    return origin.fault(keyword + ": " + cause);
  }
}
