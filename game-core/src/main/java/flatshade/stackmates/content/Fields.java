package flatshade.stackmates.content;

import flatshade.engine.BadInput;
import flatshade.engine.Spelling;
import flatshade.engine.math.Numbers;
import flatshade.engine.messages.Message;
import flatshade.engine.world.Row;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The named values of one definition, such as {@code reload 10 model stapler}. A later value
 * replaces an earlier one, which is all that {@code like} and {@code change} need. Whoever reads a
 * value says what it may be, and {@link #finish} reports whatever nobody asked for.
 */
final class Fields {
  static final int MOST_DAMAGE = 1000;
  static final int MOST_HEALTH = 20_000;

  /** An hour, in ticks. */
  static final int LONGEST = 216_000;

  private static final int LONGEST_TEXT = 200;
  private static final int LONGEST_PATH = 600;
  private static final List<String> WORDS =
      List.of(
          "title", "role", "about", "beats", "also", "hello", "gloat", "panic", "won", "lost",
          "below", "above", "shots", "moves", "hits");

  /**
   * These and the words are followed by one word. Any other name is followed by numbers, or by
   * nothing.
   */
  private static final List<String> TAKE_A_WORD =
      List.of(
          "like",
          "plan",
          "face",
          "specialist",
          "vehicle",
          "recipe",
          "flight",
          "gun",
          "light",
          "thrown",
          "heavy",
          "model",
          "colour",
          "shot",
          "sound",
          "icon",
          "foot",
          "mood",
          "legs",
          "gunner",
          "class",
          "carries",
          "gives",
          "under",
          "over",
          "from");

  final String kind;
  final String id;
  final Row row;
  final boolean bundled;

  /** Each as a row of its own, whose keyword says what and where it is, for faults. */
  private final Map<String, Row> values = new LinkedHashMap<>();

  private final List<String> asked = new ArrayList<>(List.of("like"));
  private String missing = "";

  /** The row that last added to it, which is to blame if its values do not go together. */
  private Row latest;

  Fields(String kind, String id, Row row, boolean bundled) {
    this.kind = kind;
    this.id = id;
    this.row = row;
    latest = row;
    this.bundled = bundled;
  }

  /** Takes the values of a row, from an index on. */
  void add(Row source, int from) {
    latest = source;
    List<String> words = source.values();
    for (int start = from, end; start < words.size(); start = end) {
      String name = words.get(start);
      end = start + 1;
      if (TAKE_A_WORD.contains(name) || WORDS.contains(name)) {
        end = Math.min(end + 1, words.size());
      } else {
        while (end < words.size() && isValue(words.get(end))) {
          end++;
        }
      }
      values.put(
          name,
          new Row(
              subject() + " " + name,
              new ArrayList<>(words.subList(start + 1, end)),
              source.origin()));
    }
  }

  /** Takes every value that it lacks from another definition, but for that one's words. */
  void inherit(Fields other) {
    for (Map.Entry<String, Row> value : other.values.entrySet()) {
      String name = value.getKey();
      boolean fits = kind.equals(other.kind) || !List.of("recipe", "ammo").contains(name);
      if (fits && !WORDS.contains(name) && !values.containsKey(name)) {
        values.put(name, value.getValue());
      }
    }
  }

  /** Reads the definition, and refuses it if it has a word too many or too few. */
  <T> T read(Function<Fields, T> reader) {
    T made = reader.apply(this);
    finish();
    return made;
  }

  private void finish() {
    for (Map.Entry<String, Row> value : values.entrySet()) {
      if (!asked.contains(value.getKey())) {
        throw value
            .getValue()
            .origin()
            .fault(
                subject()
                    + ": nothing is called '"
                    + value.getKey()
                    + "' here"
                    + Spelling.advice(value.getKey(), asked));
      }
    }
    if (!missing.isEmpty()) {
      throw fault("needs '" + missing + "', or 'like' and another's name to take it from");
    }
  }

  BadInput fault(String cause) {
    return latest.origin().fault(subject() + ": " + cause);
  }

  private String subject() {
    return id.isEmpty() ? kind : kind + " " + id;
  }

  @Nullable Row find(String name) {
    if (!asked.contains(name)) {
      asked.add(name);
    }
    return values.get(name);
  }

  /** A lack is reported last, since its usual cause is a misspelling, which says more. */
  private @Nullable Row need(String name) {
    Row found = find(name);
    missing = found == null && missing.isEmpty() ? name : missing;
    return found;
  }

  double number(String name, double least, double most) {
    return need(name) == null ? least : number(name, least, most, least);
  }

  double number(String name, double least, double most, double otherwise) {
    Row found = find(name);
    return found == null ? otherwise : within(insistOn(1, found), 0, least, most);
  }

  int whole(String name, int least, int most) {
    return need(name) == null ? least : whole(name, least, most, least);
  }

  int whole(String name, int least, int most, int otherwise) {
    Row found = find(name);
    return found == null ? otherwise : insistOn(1, found).whole(0, least, most);
  }

  /** A word alone is on, and {@code WORD 0} turns it off again. */
  boolean flag(String name) {
    Row found = find(name);
    return found != null && (found.values().isEmpty() || whole(name, 0, 1) == 1);
  }

  /** Sizes and places within a model. */
  List<Double> lengths(String name, int count) {
    Row found = need(name);
    return found == null ? Collections.nCopies(count, 1.0) : lengths(insistOn(count, found));
  }

  static List<Double> lengths(Row found) {
    List<Double> lengths = new ArrayList<>();
    for (int i = 0; i < found.values().size(); i++) {
      lengths.add(within(found, i, -4, 4));
    }
    return lengths;
  }

  Word word(String name) {
    Row found = need(name);
    if (found != null && found.text(0).isBlank()) {
      throw found.fault("is empty");
    }
    return word(name, "");
  }

  Word word(String name, String otherwise) {
    Row found = find(name);
    return found == null ? new Word(otherwise, row) : new Word(Ids.of(found.text(0)), found);
  }

  <T> T oneOf(String name, List<T> choices) {
    Row found = need(name);
    return found == null ? choices.get(0) : Ids.read(found, 0, choices);
  }

  /** One of some choices; none if it is left out, or is the word {@code none}. */
  <T> @Nullable T optional(String name, List<T> choices) {
    Row found = find(name);
    return found == null || found.text(0).equals("none") ? null : Ids.read(found, 0, choices);
  }

  /** Its words. The table of messages has those of a bundled row that are named here. */
  Label label(String... inTheTable) {
    List<String> tabled = List.of(inTheTable);
    Message title = words("title", tabled.contains("title"));
    return new Label(
        id,
        title.equals(Message.NONE) ? Message.verbatim(id) : title,
        words("role", tabled.contains("role")),
        words("about", tabled.contains("about")),
        words("beats", tabled.contains("beats")));
  }

  /** An author's own words, or else a bundled row's from the table of messages, or else none. */
  Message words(String name, boolean inTheTable) {
    Row given = find(name);
    if (given == null) {
      return bundled && inTheTable
          ? Message.of("stackmates.gear." + id + "." + name)
          : Message.NONE;
    }
    if (given.text(0).length() > LONGEST_TEXT) {
      throw given.fault("is longer than " + LONGEST_TEXT + " letters");
    }
    return Message.verbatim(given.text(0));
  }

  /** The name of an icon, or an SVG path in a box of 48. */
  Word icon(String otherwise) {
    Word icon = word("icon", otherwise);
    Row given = find("icon");
    if (given == null || !Word.isPath(given.text(0))) {
      return icon;
    }
    String path = given.text(0);
    boolean fits = path.length() <= LONGEST_PATH;
    for (int i = 0; i < path.length(); i++) {
      fits &= "MmLlHhVvCcSsQqTtAaZz0123456789.,- ".indexOf(path.charAt(i)) >= 0;
    }
    if (!fits) {
      throw given.fault("is not an SVG path of up to " + LONGEST_PATH + " letters");
    }
    return new Word(path, given);
  }

  List<Integer> effects() {
    List<Integer> effects = new ArrayList<>();
    for (Effect effect : Effect.ALL) {
      effects.add(whole(Ids.of(effect), 0, effect.most, 0));
    }
    return effects;
  }

  /** A colour as {@code 0xRRGGBB}; negative if it is left out. */
  int colour() {
    return colour("colour");
  }

  int colour(String name) {
    Row colour = find(name);
    return colour == null ? -1 : colour.colour(0);
  }

  int neededColour(String name) {
    return need(name) == null ? 0 : colour(name);
  }

  private static boolean isValue(String word) {
    return word.startsWith("#") || !Double.isNaN(Numbers.parse(word));
  }

  private static Row insistOn(int count, Row found) {
    if (found.values().size() != count) {
      throw found.fault(count == 1 ? "needs one number" : "needs " + count + " numbers");
    }
    return found;
  }

  private static double within(Row found, int index, double least, double most) {
    double number = found.number(index);
    if (number < least || number > most) {
      throw found.fault(
          "expected a number from "
              + Numbers.format(least, 2)
              + " to "
              + Numbers.format(most, 2)
              + ", not "
              + found.text(index));
    }
    return number;
  }
}
