package flatshade.stackmates.match;

import flatshade.engine.play.StateHash;

/** Remembers a press for a moment, so that one made slightly too early still counts. */
final class Presses {
  private static final int BUFFER_TICKS = 8;

  private final int[] ticksLeft = new int[Controls.UNIT_BUTTONS];
  private int held;
  private int waiting;

  void update(int buttons) {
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

  boolean waiting(int button) {
    return (waiting & button) != 0;
  }

  /** Uses up a press, and says whether there was one. */
  boolean take(int button) {
    boolean found = waiting(button);
    waiting &= ~button;
    return found;
  }

  void addTo(StateHash hash) {
    hash.add(held).add(waiting);
  }
}
