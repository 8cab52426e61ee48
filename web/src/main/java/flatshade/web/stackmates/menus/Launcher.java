package flatshade.web.stackmates.menus;

import flatshade.engine.play.Setup;

/**
 * What a menu can start. Each closes every menu and replaces whatever is being played, as soon as
 * its arena has been fetched.
 */
public interface Launcher {
  void play(Setup setup);

  /** The same match with a new seed. */
  void playAgain();

  void teach();

  void showTitle();
}
