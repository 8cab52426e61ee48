package flatshade.web.stackmates.menus;

import flatshade.engine.messages.Message;
import flatshade.engine.play.Setup;

/**
 * What a menu can start. Each closes every menu and replaces whatever is being played, as soon as
 * its arena has been fetched.
 */
public interface Launcher {
  void play(Setup setup);

  /** What the button that calls {@link #play} says. */
  default Message playLabel() {
    return Message.of("stackmates.menus.start");
  }

  /** The same match with a new seed. */
  void playAgain();

  void teach();

  void showTitle();
}
