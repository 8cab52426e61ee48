package flatshade.engine.world.edit;

import flatshade.engine.math.Numbers;
import flatshade.engine.world.Point;
import flatshade.engine.world.text.read.Placement;
import flatshade.engine.world.text.read.Source;
import flatshade.engine.world.text.syntax.Token;
import flatshade.engine.world.text.syntax.Vocabulary;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where each part of an object's statement is among its words: its name, {@code at}, and so on. */
final class Clauses {
  /** A word and the values that follow it. The first of those is word {@code index + 1}. */
  record Clause(String word, int index, int count) {}

  static final List<String> COATS =
      List.of(
          "colour", "color", "shade", "top", "bottom", "north", "south", "east", "west", "sides",
          "faces");

  private static final List<String> COMMON = List.of("at", "from", "named", "id", "hidden");
  private static final List<String> OF_MARKERS = List.of("facing", "scale", "colour", "color");
  private static final List<String> OF_PLACINGS = List.of("turn", "around", "with", "by", "as");
  private static final List<String> OF_OTHERS =
      List.of(
          "size",
          "to",
          "corners",
          "towards",
          "tip",
          "apex",
          "facing",
          "pitch",
          "roll",
          "range",
          "every",
          "watching");

  private final List<Token> words;
  private final String keyword;
  private final List<Clause> clauses = new ArrayList<>();
  private final List<Clause> arguments = new ArrayList<>();
  private int name = -1;

  Clauses(Source source) {
    words = source.values();
    keyword = source.statement().keyword();
    int at = 1;
    if (hasKind()) {
      at++;
    } else if (hasLeadingName()) {
      name = at++;
    }
    while (at < words.size()) {
      at = read(at);
    }
  }

  /** Whether its second word says what it is: a model, a kind of marker, a piece or a count. */
  private boolean hasKind() {
    return isPlacing() || keyword.equals("marker") || keyword.equals("prop");
  }

  private boolean isPlacing() {
    return keyword.equals("place") || keyword.equals("repeat");
  }

  private boolean hasLeadingName() {
    String first = word(1);
    boolean free = !COMMON.contains(first) && !Vocabulary.OPENERS.contains(first);
    return words.size() > 1 && free && (!opens(1) || Vocabulary.OPENERS.contains(word(2)));
  }

  private int read(int index) {
    String word = word(index);
    if (word(index + 1).equals("=")) {
      arguments.add(new Clause(words.get(index).name(), index + 1, 1));
      return index + 3;
    } else if (!opens(index)) {
      return index + 1;
    }
    int end = index + 1;
    if (!word.equals("hidden") && !word.equals("with")) {
      end += COATS.contains(word) && word(end).equals("shade") ? 2 : 1;
      while (end < words.size()
          && (!opens(end) || goesOn(word, end))
          && !word(end + 1).equals("=")
          && takesSeveral(word, end)) {
        end++;
      }
    }
    name = word.equals("named") ? index + 1 : name;
    String usual = word.equals("from") ? "at" : word.equals("color") ? "colour" : word;
    clauses.add(new Clause(usual, index, Math.min(end, words.size()) - index - 1));
    return end;
  }

  /** Whether a word that could open a part is only another value of this one. */
  private boolean goesOn(String part, int index) {
    return part.equals("faces")
        ? word(index).equals("shade")
        : part.equals("watching") && Vocabulary.DIRECTIONS.contains(word(index));
  }

  private boolean takesSeveral(String part, int index) {
    return part.equals("faces")
        || part.equals("watching")
        || (!Double.isNaN(words.get(index).value()) && !Double.isNaN(words.get(index - 1).value()));
  }

  private boolean opens(int index) {
    String word = word(index);
    return COMMON.contains(word)
        || (isPlacing()
            ? OF_PLACINGS.contains(word)
            : hasKind()
                ? OF_MARKERS.contains(word)
                : OF_OTHERS.contains(word) || COATS.contains(word));
  }

  private String word(int index) {
    return index < words.size() ? words.get(index).keyword() : "";
  }

  /** Which word is its name; -1 if it has none. */
  int name() {
    return name;
  }

  List<Clause> all() {
    return clauses;
  }

  /** A placing's {@code name=value}s, by their names. */
  List<Clause> arguments() {
    return arguments;
  }

  @Nullable Clause find(String word) {
    for (Clause clause : clauses) {
      if (clause.word.equals(word)) {
        return clause;
      }
    }
    return null;
  }

  /** The first word past a marker's or a prop's own values. */
  int endOfValues() {
    return clauses.isEmpty() ? words.size() : clauses.get(0).index;
  }

  /** The word that a new part should follow, which keeps a placing's arguments last. */
  int last() {
    Clause with = find("with");
    return (with != null
            ? with.index
            : arguments.isEmpty() ? words.size() : arguments.get(0).index - 1)
        - 1;
  }

  /** In world units. */
  int length(int index) {
    return Numbers.round(words.get(index).value() * Point.CELL);
  }

  /** The three values from a word on. */
  Point point(int index) {
    return new Point(length(index), length(index + 1), length(index + 2));
  }

  /** What follows a word such as {@code at}; zero if the statement leaves that out. */
  Point point(String word) {
    Clause clause = find(word);
    return clause == null ? Point.ZERO : point(clause.index + 1);
  }

  /** What a {@code place} does, or one step of a {@code repeat}, before any move. */
  int turns() {
    Clause turn = find("turn");
    return turn == null
        ? 0
        : (Numbers.round(words.get(turn.index + 1).value()) / Placement.QUARTER_TURN) & 3;
  }

  Point pivot() {
    Clause around = find("around");
    return around == null
        ? Point.ZERO
        : new Point(length(around.index + 1), 0, length(around.index + 2));
  }
}
