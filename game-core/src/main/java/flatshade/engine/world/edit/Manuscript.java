package flatshade.engine.world.edit;

import flatshade.engine.world.text.syntax.Mistake;
import flatshade.engine.world.text.syntax.Statement;
import flatshade.engine.world.text.syntax.Tokenizer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A text with its tree of statements and its layout. It need not be a world that reads. */
public final class Manuscript {
  private static final String INDENT = "  ";

  private final String text;
  private final List<Statement> statements;

  /**
   * Splits a text.
   *
   * @throws Mistake if a brace or a quote is left open
   */
  public Manuscript(String text) {
    this.text = text;
    this.statements = Tokenizer.statements(text);
  }

  public String text() {
    return text;
  }

  public String text(Span span) {
    return text.substring(span.from(), span.to());
  }

  /** Those outside any block. */
  public List<Statement> statements() {
    return statements;
  }

  /** Those outside any block that start with this word. */
  public List<Statement> all(String keyword) {
    List<Statement> found = new ArrayList<>();
    for (Statement statement : statements) {
      if (statement.keyword().equals(keyword)) {
        found.add(statement);
      }
    }
    return found;
  }

  public @Nullable Statement first(String keyword) {
    List<Statement> found = all(keyword);
    return found.isEmpty() ? null : found.get(0);
  }

  /** The statements that a caret is in, outermost first. */
  public List<Statement> around(int offset) {
    List<Statement> path = new ArrayList<>();
    for (Statement inner = at(statements, offset);
        inner != null;
        inner = at(inner.block(), offset)) {
      path.add(inner);
    }
    return path;
  }

  private static @Nullable Statement at(List<Statement> block, int offset) {
    int low = 0;
    int high = block.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (block.get(middle).start() <= offset) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low > 0 && offset <= block.get(low - 1).end() ? block.get(low - 1) : null;
  }

  /** The statement whose block holds this one. */
  @Nullable Statement parent(Statement statement) {
    List<Statement> path = around(statement.start());
    return path.size() < 2 ? null : path.get(path.size() - 2);
  }

  /** Whether its block is a colon and the rest of the line. */
  boolean hasColon(Statement statement) {
    return statement.hasBlock() && text.charAt(statement.opener()) == ':';
  }

  /** The text's own line ending. */
  String newline() {
    int end = lineEnd(0);
    return end == text.length()
        ? "\n"
        : text.startsWith("\r\n", end) ? "\r\n" : text.substring(end, end + 1);
  }

  int lineStart(int offset) {
    int start = offset;
    while (start > 0 && !Tokenizer.isLineEnd(text.charAt(start - 1))) {
      start--;
    }
    return start;
  }

  int lineEnd(int offset) {
    int end = offset;
    while (end < text.length() && !Tokenizer.isLineEnd(text.charAt(end))) {
      end++;
    }
    return end;
  }

  /** Where the line before this offset's ends; 0 on the first line. */
  int previousLineEnd(int offset) {
    int start = lineStart(offset);
    return Math.max(0, start - (text.startsWith("\r\n", start - 2) ? 2 : 1));
  }

  /** The first offset from here on that holds none of these characters. */
  int skip(int offset, String characters) {
    int at = offset;
    while (at < text.length() && characters.indexOf(text.charAt(at)) >= 0) {
      at++;
    }
    return at;
  }

  /** The white space that this offset's line starts with. */
  String indent(int offset) {
    int start = lineStart(offset);
    return text.substring(start, skip(start, " \t"));
  }

  /** The indentation of a block's lines, or what it would be. */
  String indentWithin(Statement statement) {
    for (Statement each : statement.block()) {
      if (startsLine(each)) {
        return indent(each.start());
      }
    }
    return indent(statement.start()) + INDENT;
  }

  boolean startsLine(Statement statement) {
    return skip(lineStart(statement.start()), " \t") == statement.start();
  }

  /** Whether nothing but a comment follows it on its last line. */
  boolean endsLine(Statement statement) {
    int next = skip(statement.end(), " \t;,");
    return next == lineEnd(next) || text.startsWith("//", next) || text.startsWith("#", next);
  }

  /** A stretch of whole statements, without the indentation of its first line. */
  String unindented(Span span) {
    return text(span).replace(newline() + indent(span.from()), "\n").replace(newline(), "\n");
  }

  /** Whether anything but signs and white space lies between the statements of a block. */
  boolean hasCommentWithin(Statement statement) {
    int at = statement.opener();
    String between = " \t\r\n;:{}";
    for (Statement each : statement.block()) {
      if (skip(at, between) < each.start()) {
        return true;
      }
      at = each.end();
    }
    return skip(at, between) < statement.end();
  }
}
