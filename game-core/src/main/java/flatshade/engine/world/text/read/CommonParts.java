package flatshade.engine.world.text.read;

import flatshade.engine.Spelling;
import flatshade.engine.world.Point;
import flatshade.engine.world.text.syntax.Mistake;
import flatshade.engine.world.text.syntax.Token;
import flatshade.engine.world.text.syntax.Vocabulary;
import java.util.ArrayList;
import java.util.List;

/** The parts that every object's statement may have: its name, id, position and visibility. */
final class CommonParts {
  static final List<String> COMMON = List.of("at", "named", "id", "hidden");

  private final Words words;
  private final List<String> seen = new ArrayList<>();
  private String name = "";
  private int id = Draft.NO_ID;
  private boolean hidden;
  private Point at = Point.ZERO;

  CommonParts(Words words) {
    this.words = words;
  }

  /**
   * A word such as {@code top} is a name in {@code box top at ...}, but not in {@code box top red}.
   */
  void readLeadingName(List<String> ownParts) {
    String first = words.peek().keyword();
    List<Token> all = words.all();
    boolean beforeOpener = all.size() > 2 && Vocabulary.OPENERS.contains(all.get(2).keyword());
    boolean part = (ownParts.contains(first) || Colours.isKeyword(first)) && !beforeOpener;
    if (words.more() && !part && !Vocabulary.OPENERS.contains(first) && !COMMON.contains(first)) {
      name = words.name();
    }
  }

  /** Reads the part that starts with this word; false if it is not a common one. */
  boolean read(String part) {
    switch (part) {
      case "at", "from" -> {
        note("at");
        at = words.point();
      }
      case "named" -> name = words.name();
      case "id" -> id = words.whole(0, Words.MOST_ID);
      case "hidden" -> hidden = true;
      default -> {
        return false;
      }
    }
    return true;
  }

  /** Notes a part that may be given only once. */
  void note(String part) {
    if (has(part)) {
      throw words.mistake("'" + part + "' is given twice");
    }
    seen.add(part);
  }

  boolean has(String part) {
    return seen.contains(part);
  }

  Mistake unknown(Token token, List<String> ownParts) {
    List<String> known = new ArrayList<>(ownParts);
    known.addAll(COMMON);
    words.scope.tally.choices.put(token.start(), known);
    String kind = words.keyword;
    if (token.isNumber()) {
      return words.mistake("the number " + token.text() + " is one too many here");
    }
    return words.mistake(
        "'" + kind + "' has no part '" + token.text() + "'" + Spelling.advice(token.text(), known));
  }

  boolean visible() {
    return !hidden && !words.scope.hidden;
  }

  /** Where the statement says that it is, before any placing. */
  Point at() {
    if (!has("at")) {
      throw words.mistake("'" + words.keyword + "' needs a position: at X Y Z");
    }
    return at;
  }

  Point placedAt() {
    Point placed = words.scope.placement.apply(at());
    Words.insistNear(placed, words.line);
    return placed;
  }

  Draft draft(Draft.Maker maker) {
    return new Draft(words, name, id, maker);
  }
}
