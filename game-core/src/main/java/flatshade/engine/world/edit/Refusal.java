package flatshade.engine.world.edit;

/** An edit that cannot be made. Nothing has changed, and the message tells the author why. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Refusal(String why) {
    super(why);
  }

  /** From a message that starts with its file and its line. */
  static Refusal atLine(String message) {
    return new Refusal("Line " + message.substring(message.indexOf(':') + 1));
  }
}
