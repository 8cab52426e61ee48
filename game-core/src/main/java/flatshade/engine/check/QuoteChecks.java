package flatshade.engine.check;

import flatshade.engine.world.Origin;
import flatshade.engine.world.text.syntax.Statement;
import flatshade.engine.world.text.syntax.Token;
import java.util.List;

/** Looks for text that has no quotes, and so is read as so many separate words in lower case. */
public final class QuoteChecks {
  /** The rows that hold text, by the place of their first text among their values. */
  private static final List<List<String>> ROWS =
      List.of(
          List.of("briefing", "debriefing", "introduces", "opening", "ending", "hint", "formerly"),
          List.of("says", "riddle", "thing"));

  private QuoteChecks() {}

  /**
   * Looks through statements and their blocks.
   *
   * @param stops the words that end a row's text, and begin its conditions
   */
  public static void run(
      String file, List<Statement> statements, List<String> stops, Findings findings) {
    for (Statement statement : statements) {
      run(file, statement.block(), stops, findings);
      for (int first = 0; first < ROWS.size(); first++) {
        if (ROWS.get(first).contains(statement.keyword())
            && hasBareText(statement, first + 1, stops)) {
          findings.warn(
              new Origin(file, statement.line()),
              statement.keyword()
                  + ": put the text in quotes; without them each word is a text of its own, in lower case");
        }
      }
    }
  }

  private static boolean hasBareText(Statement statement, int from, List<String> stops) {
    List<Token> tokens = statement.tokens();
    boolean hasConditions = statement.keyword().equals("hint");
    for (int i = from;
        i < tokens.size() && !(hasConditions && stops.contains(tokens.get(i).keyword()));
        i++) {
      if (!tokens.get(i).quoted() && !tokens.get(i).text().startsWith("$")) {
        return true;
      }
    }
    return false;
  }
}
