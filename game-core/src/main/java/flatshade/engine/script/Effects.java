package flatshade.engine.script;

/** The instructions whose meaning is a game's own. A game leaves out those it has no use for. */
public interface Effects {
  default void goTo(int area, int entrance) {}

  default void addScore(int change) {}

  default void addEnergy(int change) {}

  default void addShield(int change) {}

  default void swapVehicle() {}

  default void changeColours(int effect) {}

  default void sound(int number) {}

  default void soundAfterRedraw(int number) {
    sound(number);
  }

  /** Messages count from 1. */
  default void print(int message) {}

  default void win() {}

  /** The message says why; 0 for none. */
  default void lose(int message) {}

  /** Shows the world as it now is, and says for how many fiftieths of a second to hold it. */
  default int redraw() {
    return 0;
  }

  /** Told of each instruction just before it takes effect. */
  default void running(Script script, Instruction instruction) {}
}
