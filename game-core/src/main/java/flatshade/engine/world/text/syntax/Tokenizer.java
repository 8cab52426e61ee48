package flatshade.engine.world.text.syntax;

import flatshade.engine.Names;
import flatshade.engine.world.Rgb;
import java.util.ArrayList;
import java.util.List;

/** Splits text into a tree of statements. It knows no keyword. */
public final class Tokenizer {
  public static final int MAX_WORD = 200;
  private static final int MAX_TEXT = 2000;
  private static final int MAX_TOKENS = 600_000;
  private static final int MAX_DEPTH = 16;
  private static final String SIGNS = "=<>";

  /** Word processors and phones swap straight quotes for these. */
  private static final String SMART_QUOTES = "“”„«»";

  private static final String DASHES = "−–—‐‑";
  private static final String SPACES = " \t\f\u00A0\u2009\u200B\u202F\u3000\uFEFF\u001A";
  private static final String LINE_ENDS = "\n\r\u0085\u2028\u2029";

  private final String text;
  private int at;
  private int line = 1;
  private int count;

  private Tokenizer(String text) {
    this.text = text;
  }

  public static List<Statement> statements(String text) {
    return new Tokenizer(text).block(' ', 0);
  }

  /** The first word of a text, past its blank lines and comments. */
  public static String firstWord(String text) {
    Tokenizer tokenizer = new Tokenizer(text);
    tokenizer.skipSpace();
    while (tokenizer.skipLineEnd()) {
      tokenizer.skipSpace();
    }
    int start = tokenizer.at;
    while (!tokenizer.atWordEnd() && tokenizer.at - start < MAX_WORD) {
      tokenizer.at++;
    }
    return Names.fold(text.substring(start, tokenizer.at));
  }

  /** Whether a word can be written without quotes and still be read back as itself. */
  public static boolean isBare(String word) {
    for (int i = 0; i < word.length(); i++) {
      char c = word.charAt(i);
      if (c <= ' ' || c == '$' || among(DASHES, c) || Character.isSurrogate(c)) {
        return false;
      }
    }
    Tokenizer tokenizer = new Tokenizer(word);
    tokenizer.skipSpace();
    if (tokenizer.at > 0 || word.isEmpty() || word.length() > MAX_WORD) {
      return false;
    }
    while (!tokenizer.atWordEnd()) {
      tokenizer.at++;
    }
    return tokenizer.at == word.length();
  }

  /** Reads up to a closing brace, the end of the line after a colon, or the end of the text. */
  private List<Statement> block(char opener, int depth) {
    if (depth > MAX_DEPTH) {
      throw new Mistake(line, "blocks are nested more than " + MAX_DEPTH + " deep");
    }
    int openedOn = line;
    List<Statement> statements = new ArrayList<>();
    while (true) {
      skipSpace();
      char c = peek(0);
      if (opener == ':' && (atLineEnd() || c == '}')) {
        if (statements.isEmpty()) {
          throw new Mistake(line, "nothing follows this colon; use { } for a block of lines");
        }
        return statements;
      } else if (at >= text.length()) {
        if (depth > 0) {
          throw new Mistake(openedOn, "this { is never closed; add a }");
        }
        return statements;
      } else if (c == '}') {
        if (depth == 0) {
          throw new Mistake(line, "this } closes nothing");
        }
        at++;
        return statements;
      } else if (c == '{' || c == ':') {
        int last = statements.size() - 1;
        if (last < 0 || statements.get(last).hasBlock()) {
          throw new Mistake(line, "this " + c + " belongs to nothing");
        }
        statements.set(last, withBlock(statements.get(last), depth + 1));
      } else if (c == ';') {
        at++;
      } else if (!skipLineEnd()) {
        statements.add(statement());
      }
    }
  }

  private Statement withBlock(Statement head, int depth) {
    int opener = at++;
    char sign = text.charAt(opener);
    List<Statement> block = block(sign, depth);
    int end = sign == ':' ? block.get(block.size() - 1).end() : at;
    return new Statement(head.line(), head.tokens(), block, opener, end);
  }

  private Statement statement() {
    int firstLine = line;
    List<Token> tokens = new ArrayList<>();
    do {
      if (++count > MAX_TOKENS) {
        throw new Mistake(line, "the text has more than " + MAX_TOKENS + " words");
      }
      char c = peek(0);
      if (among(SIGNS, c)) {
        at++;
        tokens.add(new Token(String.valueOf(c), false, at - 1, at));
      } else {
        tokens.add(isQuote(c) ? quoted() : word());
      }
      skipSpace();
    } while (!atStatementEnd());
    return new Statement(firstLine, tokens, List.of(), 0, tokens.get(tokens.size() - 1).end());
  }

  private Token word() {
    int start = at;
    boolean dashed = false;
    do {
      char c = text.charAt(at++);
      if (c < ' ') {
        throw new Mistake(line, "there is a control character here; is this a text file?");
      }
      dashed |= c > '~' && among(DASHES, c);
    } while (!atWordEnd());
    String word = text.substring(start, at);
    for (int i = 0; dashed && i < DASHES.length(); i++) {
      word = word.replace(DASHES.charAt(i), '-');
    }
    if (word.length() > MAX_WORD) {
      throw new Mistake(line, "a word is longer than " + MAX_WORD + " letters");
    }
    if (peek(0) == ',' && isDigit(peek(-1)) && isDigit(peek(1))) {
      throw new Mistake(
          line, "a comma between digits is unclear; write 1.5 for a fraction, or 1, 5 for a list");
    }
    return new Token(word, false, start, at);
  }

  private Token quoted() {
    int start = at;
    boolean straight = text.charAt(at++) == '"';
    StringBuilder value = new StringBuilder();
    int lastSmartQuote = -1;
    int lengthThere = 0;
    while (!atLineEnd()) {
      char c = text.charAt(at++);
      if (c == '"' || (!straight && isQuote(c))) {
        return new Token(value.toString(), true, start, at);
      } else if (isQuote(c)) {
        lastSmartQuote = at;
        lengthThere = value.length();
      }
      value.append(c == '\\' ? escaped() : c);
      if (value.length() > MAX_TEXT) {
        throw new Mistake(line, "this text is longer than " + MAX_TEXT + " letters");
      }
    }
    if (lastSmartQuote < 0) {
      throw new Mistake(line, "this text has no closing quote");
    }
    at = lastSmartQuote;
    return new Token(value.substring(0, lengthThere), true, start, at);
  }

  private char escaped() {
    char c = peek(0);
    at++;
    if (c == 'n') {
      return '\n';
    } else if (c == '\\' || isQuote(c)) {
      return c;
    } else if (c == 'u' && at + 4 <= text.length()) {
      int code = Rgb.parse("#00" + text.substring(at, at + 4));
      if (code >= 0) {
        at += 4;
        return (char) code;
      }
    }
    throw new Mistake(line, "in text, \\ goes before \", n, u or another \\");
  }

  /** Skips spaces, commas, a comment, and a line end that follows a backslash. */
  private void skipSpace() {
    boolean continued = false;
    while (at < text.length()) {
      char c = peek(0);
      if (c == ',' || among(SPACES, c)) {
        at++;
      } else if (c == '\\') {
        do {
          at++;
        } while (among(SPACES, peek(0)));
        if (!atLineEnd()) {
          throw new Mistake(line, "a \\ outside quotes must be the last thing on its line");
        }
        skipLineEnd();
        continued = true;
      } else if (atComment(continued)) {
        while (!atLineEnd()) {
          at++;
        }
      } else {
        return;
      }
    }
  }

  private boolean atComment(boolean continued) {
    if (peek(0) == '#') {
      // A colour never starts a statement, and never has a space after its #.
      int back = -1;
      while (among(SPACES, peek(back))) {
        back--;
      }
      boolean first = !continued && (at + back < 0 || isLineEnd(peek(back)));
      return first || peek(1) <= ' ' || peek(1) == '#';
    }
    return peek(0) == '/' && peek(1) == '/';
  }

  private boolean skipLineEnd() {
    if (!isLineEnd(peek(0))) {
      return false;
    }
    at += peek(0) == '\r' && peek(1) == '\n' ? 2 : 1;
    line++;
    return true;
  }

  private boolean atLineEnd() {
    return at >= text.length() || isLineEnd(peek(0));
  }

  /** A colon opens a block, except inside a time such as 04:00:00. */
  private boolean atStatementEnd() {
    char c = peek(0);
    return !isPlain(c)
        && (atLineEnd()
            || among(";{}", c)
            || (c == ':' && !(isDigit(peek(-1)) && isDigit(peek(1)))));
  }

  private boolean atWordEnd() {
    char c = peek(0);
    return !isPlain(c)
        && (among(SPACES, c)
            || atStatementEnd()
            || isQuote(c)
            || among(SIGNS, c)
            || among(",\\", c)
            || (c == '/' && peek(1) == '/'));
  }

  private char peek(int ahead) {
    int index = at + ahead;
    return index >= 0 && index < text.length() ? text.charAt(index) : '\0';
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  public static boolean isLineEnd(char c) {
    return (c < ' ' || c > '~') && among(LINE_ENDS, c);
  }

  private static boolean isQuote(char c) {
    return c == '"' || (c > '~' && among(SMART_QUOTES, c));
  }

  /** Most of any text is these, which are in none of the sets of special characters. */
  private static boolean isPlain(char c) {
    return (c >= 'a' && c <= 'z') || isDigit(c);
  }

  private static boolean among(String characters, char c) {
    return !isPlain(c) && characters.indexOf(c) >= 0;
  }
}
