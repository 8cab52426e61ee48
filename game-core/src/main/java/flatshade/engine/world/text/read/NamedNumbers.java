package flatshade.engine.world.text.read;

import flatshade.engine.Names;
import flatshade.engine.Spelling;
import flatshade.engine.math.Numbers;
import flatshade.engine.world.Row;
import flatshade.engine.world.WorldState;
import flatshade.engine.world.text.syntax.Mistake;
import flatshade.engine.world.text.syntax.Token;
import flatshade.engine.world.text.syntax.Tokenizer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The names of a world's bits, or of its variables. */
final class NamedNumbers {
  /** Games give meanings of their own to the numbers below this. */
  private static final int FIRST_FREE = 33;

  private final String kind;
  private final Map<String, Integer> numbers = new LinkedHashMap<>();
  private final boolean[] taken = new boolean[WorldState.SLOTS];

  NamedNumbers(String kind) {
    this.kind = kind;
  }

  /** Sets aside the numbers that a declaration gives, before any are chosen. */
  void reserve(Words words) {
    while (words.more()) {
      words.name();
      if (words.skip("=")) {
        taken[words.whole(0, WorldState.SLOTS - 1)] = true;
      }
    }
    words.end();
  }

  /** Reads {@code bit NAME [= N]...}. The names are kept as rows, for inspectors and the writer. */
  void declare(Words words, List<Row> rows) {
    do {
      String name = words.name();
      int number = words.skip("=") ? words.whole(0, WorldState.SLOTS - 1) : nextFree(words.line);
      if (numbers.put(Names.fold(name), number) != null) {
        throw words.mistake("there is already a " + kind + " '" + name + "'");
      }
      rows.add(new Row(kind, List.of(name, Integer.toString(number)), words.origin()));
    } while (words.more());
  }

  /** Declares the name that a row begins with, if that is a name and a new one. */
  void declareFor(Row row, List<Row> rows) {
    String name = row.values().isEmpty() ? "0" : row.text(0);
    if (Double.isNaN(Numbers.parse(name))
        && name.length() <= Tokenizer.MAX_WORD
        && !numbers.containsKey(Names.fold(name))) {
      int number = nextFree(row.origin().line());
      numbers.put(Names.fold(name), number);
      rows.add(new Row(kind, List.of(name, Integer.toString(number)), row.origin()));
    }
  }

  private int nextFree(int line) {
    for (int number = FIRST_FREE; number < taken.length; number++) {
      if (!taken[number]) {
        taken[number] = true;
        return number;
      }
    }
    throw new Mistake(line, "every " + kind + " from " + FIRST_FREE + " to 255 is in use");
  }

  int number(Words words, Token token) {
    if (token.isNumber()) {
      return words.whole(token, 0, WorldState.SLOTS - 1);
    }
    Integer number = numbers.get(token.name());
    if (number != null) {
      return number;
    } else if (Spelling.nearest(token.text(), numbers.keySet()).isEmpty()) {
      String declaration = "'" + kind + " " + token.text() + "'";
      throw words.mistake("there is no " + declaration + "; add that line outside any area");
    }
    throw words.unknown(kind, token, numbers.keySet());
  }
}
