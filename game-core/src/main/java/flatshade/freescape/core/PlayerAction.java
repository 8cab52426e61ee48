package flatshade.freescape.core;

/** The buttons of a {@link flatshade.engine.play.Command} that every game has. */
public enum PlayerAction {
  RISE("rise", 0),
  LOWER("lower", 1),
  FORWARD("forward", 2),
  BACK("back", 3),
  LEFT("left", 4),
  RIGHT("right", 5),
  LOOK_UP("up", 6),
  LOOK_DOWN("down", 7),
  ROLL_RIGHT("roll+", 8),
  ROLL_LEFT("roll-", 9),
  LARGER_TURN("angle+", 10),
  SMALLER_TURN("angle-", 11),
  U_TURN("u-turn", 12),
  LARGER_STEP("step+", 13),
  SMALLER_STEP("step-", 14),
  /** Shows or hides the sights. */
  SIGHTS("sights", 15),
  /** Makes the four movement keys move the sights, or stops them doing so. */
  AIM("aim", 16),
  FIRE("fire", 17),
  USE("use", 18),
  SWITCH_STYLE("", 21),
  /** Looks straight ahead. */
  LOOK_LEVEL("level", 22);

  private final String word;
  private final int place;

  PlayerAction(String word, int place) {
    this.word = word;
    this.place = place;
  }

  /** Its name in a list of actions; empty if it has no place in one. */
  public String word() {
    return word;
  }

  /** This action's bit among a command's buttons. The others are for a title's {@link Verb}s. */
  public int bit() {
    return 1 << place;
  }
}
