package flatshade.engine.script;

/** What an instruction waits for. The order is that of the top two bits of its byte. */
public enum Trigger {
  TOUCH,
  TIMER,
  SHOT,
  USE;

  /** This trigger as a member of a set held in an int. */
  public int bit() {
    return 1 << ordinal();
  }
}
