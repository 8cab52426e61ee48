package flatshade.engine.world.text.read;

import flatshade.engine.world.text.syntax.Phrase;
import flatshade.engine.world.text.syntax.Token;
import java.util.ArrayList;
import java.util.List;

/** Brings the many ways in which a test is written to the few that {@link Phrase#TESTS} holds. */
final class TestSpellings {
  /** In pairs: another spelling, and the usual one. */
  private static final List<String> SPELLINGS =
      List.of(
          "==",
          "=",
          "===",
          "=",
          "<>",
          "!=",
          "~=",
          "!=",
          "≠",
          "!=",
          "=>",
          ">=",
          "≥",
          ">=",
          "=<",
          "<=",
          "≤",
          "<=",
          "visible",
          "shown",
          "invisible",
          "hidden",
          "carried",
          "set",
          "true",
          "set",
          "false",
          "clear");

  /** In pairs, each the opposite of the other. */
  private static final List<String> OPPOSITES =
      List.of("=", "!=", ">", "<=", "<", ">=", "shown", "hidden", "set", "clear");

  private TestSpellings() {}

  /** A test in its usual words, or as near as they come. Names are left as they are. */
  static List<Token> usual(List<Token> written) {
    List<Token> tokens = joinSigns(written);
    boolean negated = tokens.size() > 1 && tokens.get(0).keyword().equals("not");
    if (negated) {
      tokens.remove(0);
    }
    if (tokens.size() == 1) {
      tokens.add(word("is"));
      tokens.add(word("set"));
    }
    if (tokens.size() > 3 && tokens.get(tokens.size() - 2).keyword().equals("not")) {
      tokens.remove(tokens.size() - 2);
      negated = !negated;
    }
    int verb = tokens.size() - 2;
    boolean compares = tokens.get(verb + 1).isNumber();
    int deciding = compares ? verb : verb + 1;
    String usual =
        compares && tokens.get(verb).keyword().equals("is") ? "=" : tokens.get(deciding).keyword();
    int spelling = SPELLINGS.indexOf(usual);
    usual = spelling % 2 == 0 ? SPELLINGS.get(spelling + 1) : usual;
    int opposite = OPPOSITES.indexOf(usual);
    if (opposite < 0) {
      return written;
    }
    tokens.set(deciding, word(negated ? OPPOSITES.get(opposite ^ 1) : usual));
    return tokens;
  }

  /** The tokenizer makes a word of each sign, and leaves the ! of {@code hits!=3} on the name. */
  private static List<Token> joinSigns(List<Token> written) {
    List<Token> tokens = new ArrayList<>();
    for (Token token : written) {
      String before = tokens.isEmpty() ? "" : tokens.get(tokens.size() - 1).keyword();
      if (isSign(token.keyword()) && isSign(before)) {
        tokens.set(tokens.size() - 1, word(before + token.keyword()));
      } else if (token.keyword().equals("=") && before.endsWith("!")) {
        tokens.set(tokens.size() - 1, word(before.substring(0, before.length() - 1)));
        tokens.add(word("!="));
      } else {
        tokens.add(token);
      }
    }
    return tokens;
  }

  private static boolean isSign(String word) {
    return !word.isEmpty()
        && "=<>!~".indexOf(word.charAt(word.length() - 1)) >= 0
        && "=<>!~".indexOf(word.charAt(0)) >= 0;
  }

  private static Token word(String text) {
    return new Token(text, false);
  }
}
