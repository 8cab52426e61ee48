package flatshade.engine.world.text.read;

import flatshade.engine.world.Point;
import flatshade.engine.world.text.syntax.Statement;
import flatshade.engine.world.text.syntax.Token;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** Reads {@code place} and {@code repeat}, which set out a block of statements in new scopes. */
final class Placer {
  private static final int MOST_COPIES = 10_000;

  private final Words words;
  private final BiConsumer<List<Statement>, Scope> reader;
  private String name = "";
  private boolean hidden;
  private int turns;
  private Point pivot = Point.ZERO;
  private Point move = Point.ZERO;

  Placer(Words words, BiConsumer<List<Statement>, Scope> reader) {
    this.words = words;
    this.reader = reader;
  }

  void place(Map<String, Statement> pieces) {
    Token pieceName = words.next("a piece's name");
    Statement piece = pieces.get(pieceName.name());
    if (piece == null) {
      throw words.unknown("piece", pieceName, pieces.keySet());
    }
    Map<String, Token> arguments = new LinkedHashMap<>();
    while (words.more()) {
      Token token = words.next("a part");
      if (words.skip("=")) {
        arguments.put(token.name(), words.next("a value"));
      } else if (!token.keyword().equals("with")) {
        readPart(token, "at", "with");
      }
    }
    words.end();
    Scope scope = scope(Placement.around(pivot, turns, move));
    bind(piece, arguments, scope);
    reader.accept(piece.block(), scope);
  }

  private void bind(Statement piece, Map<String, Token> arguments, Scope scope) {
    Words parameters = new Words(piece, words.scope);
    parameters.name();
    List<String> known = new ArrayList<>();
    String missing = "";
    while (parameters.more()) {
      String parameter = parameters.constantName();
      Token otherwise = parameters.skip("=") ? parameters.next("a value") : null;
      Token given = arguments.remove(parameter);
      Token value = given != null ? given : otherwise;
      known.add(parameter);
      if (value == null) {
        missing = parameter;
      } else {
        scope.define(parameter, value);
      }
    }
    if (!arguments.isEmpty()) {
      throw words.unknown(
          "parameter", new Token(arguments.keySet().iterator().next(), false), known);
    } else if (!missing.isEmpty()) {
      throw words.mistake("this piece needs a value: with " + missing + "=...");
    }
  }

  void repeat() {
    int copies = words.whole(0, MOST_COPIES);
    String counter = "i";
    while (words.more()) {
      if (words.skip("as")) {
        counter = words.constantName();
      } else {
        readPart(words.next("a part"), "by", "as");
      }
    }
    List<Statement> body = words.block();
    Point moved = Point.ZERO;
    for (int i = 0; i < copies; i++) {
      words.scope.tally.spend(1, words.line);
      Scope scope = scope(Placement.around(pivot, (turns * i) & 3, moved));
      scope.copy = i;
      scope.define(counter, new Token(Integer.toString(i), false));
      reader.accept(body, scope);
      moved = moved.plus(move);
    }
  }

  private void readPart(Token token, String moveWord, String otherWord) {
    String part = token.keyword();
    if (part.equals(moveWord)) {
      move = words.point();
    } else if (part.equals("named")) {
      name = words.name();
    } else if (part.equals("hidden")) {
      hidden = true;
    } else if (part.equals("around")) {
      pivot = new Point(words.length(-Words.MOST_CELLS), 0, words.length(-Words.MOST_CELLS));
    } else if (part.equals("turn")) {
      int degrees = words.degrees();
      if (degrees % Placement.QUARTER_TURN != 0) {
        throw words.mistake("a turn is 0, 90, 180 or 270 degrees, not " + degrees);
      }
      turns = (degrees / Placement.QUARTER_TURN) & 3;
    } else {
      throw words.unknown(
          "part", token, List.of(moveWord, "named", "turn", "around", "hidden", otherWord));
    }
  }

  private Scope scope(Placement placement) {
    return new Scope(words, name, placement, hidden);
  }
}
