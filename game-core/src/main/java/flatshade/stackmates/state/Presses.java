package flatshade.stackmates.state;

/** Remembers a press for a moment, so that one made slightly too early still counts. */
public final class Presses {
  private static final int BUFFER_TICKS = 8;

  /** A unit's buttons are the lowest bits of a command's. The rest are a seat's. */
  private static final int BUTTONS = 6;

  private final int[] ticksLeft = new int[BUTTONS];
  private int held;
  private int waiting;

  public void update(int buttons) {
    int pressed = buttons & ~held;
    held = buttons;
    for (int i = 0; (pressed | waiting) != 0 && i < ticksLeft.length; i++) {
      int button = 1 << i;
      if ((pressed & button) != 0) {
        ticksLeft[i] = BUFFER_TICKS;
        waiting |= button;
      } else if ((waiting & button) != 0 && --ticksLeft[i] == 0) {
        waiting &= ~button;
      }
    }
  }

  public boolean waiting(int button) {
    return (waiting & button) != 0;
  }

  /** Uses up a press, and says whether there was one. */
  public boolean take(int button) {
    boolean found = waiting(button);
    waiting &= ~button;
    return found;
  }

  void sync(MatchLedger ledger) {
    ledger.numbers("ticks-left", ticksLeft);
    held = ledger.number("held", held);
    waiting = ledger.number("waiting", waiting);
  }
}
