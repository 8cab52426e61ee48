package flatshade.engine.world.text.syntax;

import java.util.List;

/**
 * One line's tokens, and the statements in the block that follows them, if there is one.
 *
 * @param opener where the block's brace or colon is in the text; 0 if there is no block
 * @param end just past its last token, or its block
 */
public record Statement(int line, List<Token> tokens, List<Statement> block, int opener, int end) {
  public String keyword() {
    return tokens.get(0).keyword();
  }

  public boolean hasBlock() {
    return opener > 0;
  }

  /** Where it begins in the text. No two statements of one text begin together. */
  public int start() {
    return tokens.get(0).start();
  }
}
