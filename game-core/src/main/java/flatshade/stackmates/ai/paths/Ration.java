package flatshade.stackmates.ai.paths;

/**
 * How much searching may be done now. It is counted in places and regions expanded, whether or not
 * they had been surveyed already, so that what is cached never changes what a bot does.
 */
public interface Ration {
  /** For a question that must be answered at once. */
  Ration UNLIMITED = new Ration() {};

  /** Whether another search may be begun. */
  default boolean allows() {
    return true;
  }

  default void spend(int steps) {}

  /** Whether there has been time to chart the whole arena, so that its regions may be searched. */
  default boolean isCharted() {
    return true;
  }

  /** Starts the charting, unless it has been started. */
  default void orderChart() {}
}
