package flatshade.web.input;

/** A way of holding the game. Each has its own bindings. */
public enum Scheme {
  KEYBOARD("Keyboard and mouse"),
  LEFT_KEYS("Shared keyboard, left"),
  RIGHT_KEYS("Shared keyboard, right"),
  GAMEPAD("Gamepad"),
  TOUCH("Touch");

  private final String label;

  Scheme(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }
}
