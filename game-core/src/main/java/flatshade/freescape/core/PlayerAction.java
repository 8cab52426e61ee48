package flatshade.freescape.core;

/** The buttons of a Freescape {@link flatshade.engine.play.Command}. */
public enum PlayerAction {
  RISE,
  LOWER,
  FORWARD,
  BACK,
  LEFT,
  RIGHT,
  LOOK_UP,
  LOOK_DOWN,
  ROLL_RIGHT,
  ROLL_LEFT,
  LARGER_TURN,
  SMALLER_TURN,
  U_TURN,
  LARGER_STEP,
  SMALLER_STEP,
  /** Shows or hides the sights. */
  SIGHTS,
  /** Makes the four movement keys move the sights, or stops them doing so. */
  AIM,
  FIRE,
  USE,
  DRILL,
  COLLECT,
  SWITCH_STYLE;

  /** This action's bit among a command's buttons. Bits 24 and up are free for a style's own. */
  public int bit() {
    return 1 << ordinal();
  }
}
