package flatshade.engine.world.edit;

import flatshade.engine.world.text.syntax.Statement;
import flatshade.engine.world.text.syntax.Token;

/** A stretch of text, counted in UTF-16 units. {@code to} is just past its end. */
public record Span(int from, int to) {
  public static Span of(Token token) {
    return new Span(token.start(), token.end());
  }

  /** With its block. */
  public static Span of(Statement statement) {
    return new Span(statement.start(), statement.end());
  }

  /** Without its block. */
  static Span ofWords(Statement statement) {
    return new Span(statement.start(), statement.tokens().get(statement.tokens().size() - 1).end());
  }

  /** Whether a caret is in it, or at either end. */
  public boolean touches(int offset) {
    return offset >= from && offset <= to;
  }
}
