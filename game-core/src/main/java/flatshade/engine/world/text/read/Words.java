package flatshade.engine.world.text.read;

import flatshade.engine.Names;
import flatshade.engine.Spelling;
import flatshade.engine.math.Numbers;
import flatshade.engine.world.Direction;
import flatshade.engine.world.Origin;
import flatshade.engine.world.Point;
import flatshade.engine.world.text.syntax.Arithmetic;
import flatshade.engine.world.text.syntax.Mistake;
import flatshade.engine.world.text.syntax.Statement;
import flatshade.engine.world.text.syntax.Token;
import flatshade.engine.world.text.syntax.Tokenizer;
import flatshade.engine.world.text.syntax.Vocabulary;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** A cursor over a statement's values, with each {@code $name} already replaced. */
final class Words {
  static final int MOST_CELLS = 10_000;
  static final int MOST_ID = 65_535;
  static final int MOST_DEGREES = 3600;

  private static final Token END = new Token("", false);

  /** Long text costs as much as a word for every so many letters. */
  private static final int LETTERS_PER_WORD = 32;

  final Statement statement;
  final String keyword;
  final int line;
  final Scope scope;
  private final List<Token> tokens = new ArrayList<>();
  private int at = 1;

  Words(Statement statement, Scope scope) {
    this.statement = statement;
    this.keyword = statement.keyword();
    this.line = statement.line();
    this.scope = scope;
    for (int i = 0; i < statement.tokens().size(); i++) {
      Token written = statement.tokens().get(i);
      Token token = written.quoted() || written.text().indexOf('$') < 0 ? written : expand(written);
      scope.tally.spend(1 + token.text().length() / LETTERS_PER_WORD, line);
      tokens.add(token);
    }
  }

  private Token expand(Token token) {
    String text = token.text();
    StringBuilder expanded = new StringBuilder();
    int from = 0;
    for (int sign = text.indexOf('$'); sign >= 0; sign = text.indexOf('$', from)) {
      expanded.append(text, from, sign);
      from = constantEnd(text, sign + 1);
      Token value = scope.constant(Names.fold(text.substring(sign + 1, from)), line);
      if (sign == 0 && from == text.length()) {
        return value;
      }
      if (expanded.append(value.text()).length() > Tokenizer.MAX_WORD) {
        throw mistake("'" + text + "' grows longer than " + Tokenizer.MAX_WORD + " letters");
      }
    }
    String word = expanded.append(text.substring(from)).toString();
    double sum = Arithmetic.evaluate(word);
    return new Token(Double.isNaN(sum) ? word : Numbers.format(sum, 6), false);
  }

  private static int constantEnd(String text, int from) {
    int end = from;
    while (end < text.length() && "+-*/().$".indexOf(text.charAt(end)) < 0) {
      end++;
    }
    return end;
  }

  Mistake mistake(String cause) {
    return new Mistake(line, cause);
  }

  /** For a word that is not one of those allowed here. */
  Mistake unknown(String what, Token token, Collection<String> choices) {
    scope.tally.choices.put(token.start(), choices);
    return mistake(
        "there is no " + what + " '" + token.text() + "'" + Spelling.advice(token.text(), choices));
  }

  Origin origin() {
    return scope.tally.origin(line);
  }

  /** Every token, the statement's keyword included. */
  List<Token> all() {
    return tokens;
  }

  boolean more() {
    return at < tokens.size();
  }

  /** The next token, without taking it; an empty word at the end. */
  Token peek() {
    return more() ? tokens.get(at) : END;
  }

  /** What comes next, for a message. */
  String found() {
    return more() ? "'" + peek().text() + "'" : "the end of the line";
  }

  boolean skip(String word) {
    boolean found = peek().keyword().equals(word);
    at += found ? 1 : 0;
    return found;
  }

  Token next(String wanted) {
    if (!more()) {
      throw mistake("expected " + wanted + " after '" + tokens.get(at - 1).text() + "'");
    }
    return tokens.get(at++);
  }

  /** Insists that nothing is left over, and that there is no block. */
  void end() {
    if (statement.hasBlock()) {
      throw mistake("'" + keyword + "' takes no block; put text with : or { in quotes");
    }
    endOfWords();
  }

  /** Insists that only a block is left, and gives it. */
  List<Statement> block() {
    endOfWords();
    if (!statement.hasBlock()) {
      throw mistake("'" + keyword + "' needs a block: { ... }");
    }
    return statement.block();
  }

  private void endOfWords() {
    if (more()) {
      throw mistake("'" + peek().text() + "' is not expected here");
    }
  }

  /** A name as written. */
  String name() {
    Token token = next("a name");
    if (token.isNumber()) {
      throw mistake("a name cannot be a number; write 'id " + token.text() + "' to give an id");
    } else if (token.text().length() > Tokenizer.MAX_WORD) {
      throw mistake("a name is longer than " + Tokenizer.MAX_WORD + " letters");
    }
    return token.text();
  }

  String constantName() {
    String name = Names.fold(name());
    if (constantEnd(name, 0) < name.length()) {
      throw mistake("'" + name + "' could be read as a sum; use only letters, digits and _");
    }
    return name;
  }

  boolean atNumber() {
    return !Double.isNaN(peek().value());
  }

  double number(double least, double most) {
    return number(next("a number"), least, most);
  }

  private double number(Token token, double least, double most) {
    double number = token.value();
    if (Double.isNaN(number)) {
      throw mistake("expected a number, not '" + token.text() + "'");
    } else if (number < least || number > most) {
      String range = Numbers.format(least, 0) + " to " + Numbers.format(most, 0);
      throw mistake("expected a number from " + range + ", not " + token.text());
    }
    return number;
  }

  int whole(int least, int most) {
    return whole(next("a number"), least, most);
  }

  int whole(Token token, int least, int most) {
    double number = number(token, least, most);
    if (number != Numbers.floor(number)) {
      throw mistake("expected a whole number, not " + token.text());
    }
    return Numbers.floor(number);
  }

  /** A length in cells, as world units. */
  int length(int leastCells) {
    return Numbers.round(number(leastCells, MOST_CELLS) * Point.CELL);
  }

  Point point() {
    return triple(-MOST_CELLS);
  }

  Point size() {
    return triple(0);
  }

  private Point triple(int leastCells) {
    Point point = Point.ZERO;
    for (int axis = 0; axis < 3; axis++) {
      if (!atNumber()) {

        throw mistake("expected three numbers (X Y Z), but found " + axis + " and then " + found());
      }
      point = point.with(axis, length(leastCells));
    }
    return point;
  }

  static void insistNear(Point point, int line) {
    for (int axis = 0; axis < 3; axis++) {
      if (Math.abs(point.on(axis)) > MOST_CELLS * Point.CELL) {
        throw new Mistake(line, "this is more than " + MOST_CELLS + " cells from the origin");
      }
    }
  }

  /** Takes one of some words, and gives its place among them. */
  int choice(String what, List<String> choices) {
    Token token = next("a " + what);
    int index = choices.indexOf(token.keyword());
    if (index < 0) {
      throw unknown(what, token, choices);
    }
    return index;
  }

  Direction direction() {
    return Direction.ALL.get(choice("direction", Vocabulary.DIRECTIONS));
  }

  int degrees() {
    return whole(-MOST_DEGREES, MOST_DEGREES);
  }

  int heading() {
    if (atNumber()) {
      return degrees();
    }
    int quarter = Placement.COMPASS.indexOf(direction());
    if (quarter < 0) {
      throw mistake("a heading is north, east, south, west or a number of degrees");
    }
    return quarter * Placement.QUARTER_TURN;
  }
}
