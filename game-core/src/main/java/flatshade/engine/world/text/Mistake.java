package flatshade.engine.world.text;

/** Abandons the statement being read. It never leaves this package. */
final class Mistake extends RuntimeException {
  private static final long serialVersionUID = 1;

  final int line;
  final String cause;

  Mistake(int line, String cause) {
    super(cause);
    this.line = line;
    this.cause = cause;
  }
}
