package flatshade.net.client;

import flatshade.engine.play.Command;
import flatshade.engine.play.Game;
import flatshade.engine.play.Setup;
import flatshade.net.Buttons;
import java.util.List;

/**
 * One round of some game, as far as prediction needs to know it.
 *
 * @param <G> the game
 * @param <E> what happens in it
 */
public interface Adapter<G extends Game, E> {
  Buttons buttons();

  /** What {@link #start} starts from, for a replay. */
  Setup setup();

  /** A new game at its first tick. */
  G start();

  /** Puts one game into the state of another. */
  void copy(G from, G into);

  /** Plays a tick whose commands are guessed. It may leave undone what must not be taken back. */
  void guess(G game, List<Command> commands);

  /** What happened in the latest tick. */
  List<E> events(G game);

  /** Whether an event is too weighty to be shown before it is certain. */
  boolean waits(E event);

  /** Whether two events of nearly the same tick are one, seen under different guesses. */
  boolean same(E one, E other);

  /** Has the views of a game find these events in place of its latest tick's. */
  void present(G game, List<E> events);

  /** A bit for each team that has won. */
  int winners(G game);
}
