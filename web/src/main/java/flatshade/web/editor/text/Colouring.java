package flatshade.web.editor.text;

import flatshade.engine.world.Rgb;
import flatshade.engine.world.text.syntax.Mistake;
import flatshade.engine.world.text.syntax.Statement;
import flatshade.engine.world.text.syntax.Token;
import flatshade.engine.world.text.syntax.Tokenizer;
import java.util.ArrayList;
import java.util.List;

/** Tells the kinds of word in one line, by the reader's own tokenizer. */
final class Colouring {
  /** A stretch of the line, and its class in {@code text.css}. */
  record Run(int from, int to, String kind) {}

  private Colouring() {}

  static List<Run> of(String line) {
    List<Run> runs = new ArrayList<>();
    int end = 0;
    for (Statement statement : statements(line)) {
      for (Token token : statement.tokens()) {
        end = Math.min(token.end(), line.length());
        String kind = kind(token, token.start() == statement.start());
        if (!kind.isEmpty()) {
          runs.add(new Run(token.start(), end, kind));
        }
      }
    }
    while (end < line.length() && " \t{}:;,\\".indexOf(line.charAt(end)) >= 0) {
      end++;
    }
    if (line.startsWith("//", end) || line.startsWith("#", end)) {
      runs.add(new Run(end, line.length(), "comment"));
    }
    return runs;
  }

  /**
   * A line may open or close a block, or stop in the middle of a text, and is split all the same.
   */
  static List<Statement> statements(String line) {
    String flat = line.replace('{', ';').replace('}', ';').replace(": ", "; ");
    for (String ending : List.of("", "\"")) {
      try {
        return Tokenizer.statements(flat.endsWith(":") ? flat.replace(':', ';') : flat + ending);
      } catch (Mistake unfinished) {
        // The next ending may finish it.
      }
    }
    return List.of();
  }

  private static String kind(Token token, boolean first) {
    if (token.quoted()) {
      return "quoted";
    } else if (token.text().indexOf('$') >= 0) {
      return "constant";
    } else if (token.isNumber()) {
      return "number";
    } else if (Rgb.parse(token.text()) >= 0) {
      return "colour";
    }
    return first ? "keyword" : "";
  }
}
