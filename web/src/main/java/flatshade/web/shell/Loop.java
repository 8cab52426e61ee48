package flatshade.web.shell;

import flatshade.engine.play.Game;
import flatshade.web.input.Controls;
import java.util.function.BooleanSupplier;

/** What ticks the game on screen. */
public interface Loop {
  Game game();

  /** False if the time is kept elsewhere, so that no menu or setting can change the pace. */
  boolean canPause();

  boolean isReplay();

  /** How far the frame lies between the last two ticks. */
  double blend();

  boolean ended();

  /** Plays the ticks of a frame that ends now, for as long as this loop is the one running. */
  void run(
      App app,
      Controls controls,
      double now,
      double seconds,
      double speed,
      BooleanSupplier running);
}
