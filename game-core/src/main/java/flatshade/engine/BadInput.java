package flatshade.engine;

/** Something that a user supplied cannot be used. The message is for them, and names the cause. */
public final class BadInput extends RuntimeException {
  private static final long serialVersionUID = 1;

  public BadInput(String message) {
    super(message);
  }
}
