package flatshade.engine.world.text.syntax;

import flatshade.engine.BadInput;

/** Abandons the statement being read. Users get it as a {@link BadInput}, with the file. */
public final class Mistake extends RuntimeException {
  private static final long serialVersionUID = 1;

  public final int line;
  public final String cause;

  public Mistake(int line, String cause) {
    super(cause);
    this.line = line;
    this.cause = cause;
  }
}
