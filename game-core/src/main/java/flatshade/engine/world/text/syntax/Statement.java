package flatshade.engine.world.text.syntax;

import java.util.List;

/** One line's tokens, and the statements in the block that follows them, if there is one. */
public record Statement(int line, List<Token> tokens, boolean hasBlock, List<Statement> block) {
  public String keyword() {
    return tokens.get(0).keyword();
  }
}
