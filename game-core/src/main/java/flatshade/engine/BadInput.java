package flatshade.engine;

import flatshade.engine.messages.Message;

/** Something that a user supplied cannot be used. The message is for them, and names the cause. */
public final class BadInput extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient Message reason;

  public BadInput(String message) {
    this(Message.verbatim(message));
  }

  public BadInput(Message reason) {
    super(reason.toString());
    this.reason = reason;
  }

  /** What {@link #getMessage} says, for a page to put into the player's language. */
  public Message reason() {
    return reason;
  }
}
