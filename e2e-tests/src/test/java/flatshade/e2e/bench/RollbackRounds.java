package flatshade.e2e.bench;

import flatshade.engine.play.Setup;
import flatshade.stackmates.Stackmates;
import java.util.List;
import org.teavm.jso.JSExport;

/** The steps of a rollback, which {@link RollbackBench} compiles for a page to time. */
public final class RollbackRounds {
  private static Stackmates game;
  private static byte[] agreed;

  private RollbackRounds() {}

  @JSExport
  public static void start(int seed, int teamSize) {
    game =
        Stackmates.start(
            Setup.EMPTY
                .with("teams", "hard,hard,hard,hard")
                .with("seed", seed)
                .with("team-size", teamSize)
                .with("start-size", teamSize));
    agreed = game.snapshot();
  }

  /** Moves the point that play goes back to on by some ticks, and says whether the match is on. */
  @JSExport
  public static boolean agree(int ticks) {
    restore();
    play(ticks);
    agreed = game.snapshot();
    return !game.ended();
  }

  @JSExport
  public static void restore() {
    game.restore(agreed);
  }

  @JSExport
  public static void play(int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      game.tick(List.of());
    }
  }

  /** Takes a snapshot, and gives its length. */
  @JSExport
  public static int snapshot() {
    return game.snapshot().length;
  }
}
