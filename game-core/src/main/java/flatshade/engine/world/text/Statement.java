package flatshade.engine.world.text;

import java.util.List;

/** One line's tokens, and the statements in the block that follows them, if there is one. */
record Statement(int line, List<Token> tokens, boolean hasBlock, List<Statement> block) {
  String keyword() {
    return tokens.get(0).keyword();
  }
}
