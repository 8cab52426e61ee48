package flatshade.engine.play;

import java.util.List;

/** A game in progress. The same setup and commands give the same state on every runtime. */
public interface Game {
  /** Names the rules and their version, such as {@code chess/2}. A replay needs the same. */
  String rules();

  int ticksPerSecond();

  /** How many ticks have been played. */
  int ticks();

  /** Plays one tick, with a command for each seat in order. Seats left out are idle. */
  void tick(List<Command> commands);

  boolean ended();

  /**
   * Adds the state that changes in play. The world and the setup are left out, so hashes compare
   * only games that were started alike.
   */
  void addTo(StateHash hash);

  /** Sixteen hex digits of a hash of that state. It detects accidents, not forgery. */
  default String hash() {
    StateHash hash = new StateHash();
    addTo(hash);
    return hash.toString();
  }
}
