package flatshade.web.input;

import flatshade.engine.messages.Message;

/** A way of holding the game. Each has its own bindings, which are stored under its name. */
public enum Scheme {
  KEYBOARD("shell.bindings.keyboard"),
  LEFT_KEYS("shell.bindings.left-keys"),
  RIGHT_KEYS("shell.bindings.right-keys"),
  GAMEPAD("shell.bindings.gamepad"),
  TOUCH("shell.bindings.touch");

  private final String labelId;

  Scheme(String labelId) {
    this.labelId = labelId;
  }

  public Message label() {
    return Message.of(labelId);
  }

  /** The other half of a shared keyboard. Any other scheme has its device to itself. */
  Scheme neighbour() {
    return this == LEFT_KEYS ? RIGHT_KEYS : this == RIGHT_KEYS ? LEFT_KEYS : this;
  }
}
